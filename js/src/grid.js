// Cells, boxes and joined edges. `fold` matches Grid.fold in Python, and a test holds it to that.
/** @import {Box, Cell, Grid, Turn} from "./link/protocol.js" */

/** @param {number} n @param {number} side */
const modulo = (n, side) => ((n % side) + side) % side;

/** Where a position along an edge ends up after crossing it `laps` times.
 * @param {Grid} grid @param {number} along @param {number} laps @param {number} pair */
function carried(grid, along, laps, pair) {
  if (!grid.twists[pair]) return along + laps * grid.shifts[pair];
  return laps % 2 ? (pair ? grid.height : grid.width) - 1 - along - grid.shifts[pair] : along;
}

/**
 * The cell that a position stands for, or null past a dead edge.
 * @param {Grid} grid @param {number} row @param {number} col @returns {[number, number] | null}
 */
export function fold(grid, row, col) {
  const { height, width, kind } = grid;
  const [down, across] = [height && Math.floor(row / height), width && Math.floor(col / width)];
  if (!down && !across) return [row, col];
  if (kind === "P") return null;
  if (grid.infinite) return [row - down * height, col - across * width];
  if (kind === "S") {
    const y = modulo(down % 2 ? -1 - row : row, height);
    const x = modulo(across % 2 ? -1 - col : col, width);
    return (down + across) % 2 ? [x, y] : [y, x];
  }
  const x = carried(grid, col, down, 0);
  const y = carried(grid, modulo(row, height), Math.floor(x / width), 1);
  return [modulo(y, height), modulo(x, width)];
}

/** @param {Cell} cell @param {number} down @param {number} across @returns {Cell} */
export const offsetCell = ({ row, col }, down, across) => ({
  row: row + BigInt(down),
  col: col + BigInt(across),
});

/** `fold` on any grid. @param {Grid} grid @param {Cell} cell @returns {Cell | null} */
export function folded(grid, cell) {
  const found = fold(grid, Number(cell.row), Number(cell.col));
  if (!found) return null;
  const row = grid.height ? BigInt(found[0]) : cell.row;
  return { row, col: grid.width ? BigInt(found[1]) : cell.col };
}

/** @param {Grid} grid @returns {Box} */
export const gridBox = (grid) => [0n, 0n, BigInt(grid.height), BigInt(grid.width)];

/** @param {Box} box @param {Cell} cell */
export const holds = ([top, left, bottom, right], { row, col }) =>
  row >= top && row < bottom && col >= left && col < right;

/** @param {Grid} grid @param {Cell} cell */
export function isOnBoard(grid, cell) {
  const nearest = ontoBoard(grid, cell);
  return nearest.row === cell.row && nearest.col === cell.col;
}

/** @param {bigint} n @param {bigint} low @param {bigint} high */
export const clampBig = (n, low, high) =>
  n > high ? (high > low ? high : low) : n < low ? low : n;

/** The nearest top-left corner at which a box of this size lies wholly on the board.
 * @param {Grid} grid @param {Cell} cell @returns {Cell} */
export function ontoBoard(grid, { row, col }, rows = 1n, cols = 1n) {
  const [, , height, width] = gridBox(grid);
  return {
    row: height ? clampBig(row, 0n, height - rows) : row,
    col: width ? clampBig(col, 0n, width - cols) : col,
  };
}

/** The box with these two cells at its corners. @param {Cell} a @param {Cell} b @returns {Box} */
export function spanning(a, b) {
  const [top, bottom] = a.row < b.row ? [a.row, b.row] : [b.row, a.row];
  const [left, right] = a.col < b.col ? [a.col, b.col] : [b.col, a.col];
  return [top, left, bottom + 1n, right + 1n];
}

/** The least box that holds all of these, if there are any. @param {(Box | null)[]} boxes */
export function boxRound(boxes) {
  /** @type {(a: Box, b: Box) => Box} */
  const joined = (a, b) =>
    /** @type {Box} */ (a.map((edge, i) => (i < 2 === edge < b[i] ? edge : b[i])));
  return boxes.reduce((all, box) => (all && box ? joined(all, box) : (all ?? box)), null);
}

/** @param {bigint[]} pairs row, col, ... @returns {Box[]} */
export const cellBoxes = (pairs) =>
  pairs.flatMap((row, i) => (i % 2 ? [] : [[row, pairs[i + 1], row + 1n, pairs[i + 1] + 1n]]));

/** The cells of an unbroken line, leaving out `from`. @param {Cell} from @param {Cell} to */
export function lineTo(from, to) {
  const [down, across] = [Number(to.row - from.row), Number(to.col - from.col)];
  const steps = Math.max(Math.abs(down), Math.abs(across));
  return Array.from({ length: steps }, (_, i) =>
    offsetCell(from, Math.round((down * (i + 1)) / steps), Math.round((across * (i + 1)) / steps)),
  );
}

/**
 * The cells that a round brush covers, across joined edges too.
 * @param {Grid} grid @param {Cell} centre @param {number} radius @param {boolean} hexagonal
 * @param {Cell} [last] where it was a moment ago: what it covered there is left out
 */
export function disc(grid, centre, radius, hexagonal, last) {
  /** @param {number} y @param {number} x */
  const covers = (y, x) => y * y + x * x - (hexagonal ? x * y : 0) <= radius * radius;
  const [down, across] = last
    ? [Number(centre.row - last.row), Number(centre.col - last.col)]
    : [Number.NaN, Number.NaN];
  const reach = Math.floor(1.2 * radius); // on hexagons it leans
  /** @type {Cell[]} */
  const cells = [];
  for (let y = -reach; y <= reach; y++) {
    for (let x = -reach; x <= reach; x++) {
      const isNew = covers(y, x) && !covers(y + down, x + across);
      const cell = isNew && folded(grid, offsetCell(centre, y, x));
      if (cell) cells.push(cell);
    }
  }
  return cells;
}

/** @type {Record<string, Turn>} */
export const TURNS = {
  none: { transposed: false, flipRows: false, flipCols: false },
  right: { transposed: true, flipRows: false, flipCols: true },
  left: { transposed: true, flipRows: true, flipCols: false },
  mirror: { transposed: false, flipRows: false, flipCols: true },
  upend: { transposed: false, flipRows: true, flipCols: false },
};

/**
 * Quarter turns and flips would break a hexagonal pattern. Its box keeps only the half turn
 * and the two diagonal mirrors, so those stand in.
 * @param {Turn} turn @returns {Turn}
 */
export function onHexagons({ transposed, flipRows }) {
  const isReversed = transposed || flipRows;
  return { transposed: !transposed, flipRows: isReversed, flipCols: isReversed };
}

/** One turn followed by another. @param {Turn} first @param {Turn} then @returns {Turn} */
export function composed(first, then) {
  const [rows, cols] = then.transposed
    ? [first.flipCols, first.flipRows]
    : [first.flipRows, first.flipCols];
  return {
    transposed: first.transposed !== then.transposed,
    flipRows: rows !== then.flipRows,
    flipCols: cols !== then.flipCols,
  };
}

/** @param {number[]} cells row, col, ... @param {number} rows @param {number} cols @param {Turn} turn */
export function turned(cells, rows, cols, turn) {
  const [height, width] = turn.transposed ? [cols, rows] : [rows, cols];
  const result = [];
  for (let i = 0; i < cells.length; i += 2) {
    const [y, x] = turn.transposed ? [cells[i + 1], cells[i]] : [cells[i], cells[i + 1]];
    result.push(turn.flipRows ? height - 1 - y : y, turn.flipCols ? width - 1 - x : x);
  }
  return result;
}
