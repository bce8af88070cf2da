// Where a moving mark has got to. render/annotations.py does the same, and a test holds
// them alike.
/** @import {Box, Cell, Grid, Mark} from "../link/protocol.js" */
import { fold, folded, isOnBoard, offsetCell, ontoBoard } from "../grid.js";

const MOST_CELLS = 2 ** 16;

/** @param {bigint} n @param {bigint} by */
const modulo = (n, by) => ((n % by) + by) % by;

/**
 * Where a mark is in a generation, if it is shown then.
 * @param {Mark} mark @param {bigint} generation @param {Grid} grid @returns {Box | null}
 */
export function markBox(mark, generation, grid) {
  const [top, left, bottom, right] = mark.box.map(BigInt);
  const [start, stop, step] = mark.generations?.map(BigInt) ?? [0n];
  const elapsed = generation - start;
  if (top === bottom || (step && (elapsed < 0n || generation >= stop || elapsed % step)))
    return null;
  if (!mark.velocity) return [top, left, bottom, right];
  let [down, across] = mark.velocity.map(([cells, period]) => {
    const [halves, by] = [2n * BigInt(cells) * elapsed + BigInt(period), 2n * BigInt(period)];
    return (halves - modulo(halves, by)) / by;
  });
  if (grid.kind && grid.kind !== "P") {
    // The mark follows its middle cell across the edges. However they are joined, its path repeats.
    const [row, col] = [(top + bottom) >> 1n, (left + right) >> 1n];
    const repeat = 2n * BigInt(grid.height * grid.width);
    const [y, x] = [repeat || BigInt(grid.height), repeat || BigInt(grid.width)].map(
      (side, axis) => {
        const at = axis ? col + across : row + down;
        return side ? modulo(at, side) : at;
      },
    );
    const folded = (repeat && fold(grid, Number(y), Number(x))) || [y, x];
    [down, across] = [BigInt(folded[0]) - row, BigInt(folded[1]) - col];
  }
  return [top + down, left + across, bottom + down, right + across];
}

/**
 * Where the part of a mark that hangs over a joined edge comes out on the other side.
 * @param {Mark} mark @param {Box} box @param {Grid} grid @returns {Cell[]}
 */
export function overhang({ cells }, [top, left, bottom, right], grid) {
  const [corner, rows, cols] = [
    { row: top, col: left },
    Number(bottom - top),
    Number(right - left),
  ];
  const { row, col } = ontoBoard(grid, corner, bottom - top, right - left);
  const [down, across] = [Math.abs(Number(row - top)), Math.abs(Number(col - left))];
  const fits = rows <= (grid.height || rows) && cols <= (grid.width || cols);
  const straddles = (down || across) && down < rows && across < cols;
  if (!fits || !straddles || rows * cols > MOST_CELLS) return [];
  const length = cells ? cells.length / 2 : rows * cols;
  return Array.from({ length }, (_, i) =>
    cells
      ? offsetCell(corner, cells[2 * i], cells[2 * i + 1])
      : offsetCell(corner, Math.floor(i / cols), i % cols),
  ).flatMap((cell) => (!isOnBoard(grid, cell) && folded(grid, cell)) || []);
}
