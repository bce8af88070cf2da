// Between cells and pixels. Positions are BigInts, and floats hold only offsets from the centre.
/** @import {Box, Camera, Cell, Grid, Spot} from "../link/protocol.js" */
import { gridBox, ontoBoard } from "../grid.js";

const HEX_ROW_HEIGHT = Math.sqrt(3) / 2;
const [LEAST_ZOOM, MOST_ZOOM] = [2 ** -900, 200];

/** The width and height, in cells, that a box takes up. @param {Box} box @param {boolean} hexagonal */
export function footprint([top, left, bottom, right], hexagonal) {
  const [rows, cols] = [Number(bottom - top), Number(right - left)];
  return hexagonal ? [cols + (rows - 1) / 2, rows * HEX_ROW_HEIGHT + 0.3] : [cols, rows];
}

/** @param {Spot} spot @param {number} down @param {number} across @returns {Spot} */
export function movedSpot(spot, down, across) {
  const [y, x] = [spot.down + down, spot.across + across];
  const [rows, cols] = [Math.floor(y), Math.floor(x)];
  const [row, col] = [spot.row + BigInt(rows), spot.col + BigInt(cols)];
  return { row, col, down: y - rows, across: x - cols, zoom: spot.zoom };
}

/** @param {Box} box @param {boolean} hexagonal @param {number} width @param {number} height */
function framing(box, hexagonal, width, height) {
  const [across, down] = footprint(box, hexagonal);
  const zoom = Math.min(width / across, height / down);
  const [row, col] = [(box[0] + box[2]) >> 1n, (box[1] + box[3]) >> 1n];
  const half = (/** @type {bigint} */ sum) => Number(sum & 1n) / 2;
  return { row, col, down: half(box[0] + box[2]), across: half(box[1] + box[3]), zoom };
}

/** What one canvas shows of the board, given a camera. Lengths are in CSS pixels. */
export class Viewport {
  /**
   * @param {Camera} camera @param {Grid} grid @param {boolean} hexagonal
   * @param {number} width @param {number} height
   * @param {{rows: number, above: number}} [diagram] for a space-time diagram: the rows that fit,
   *   and how many earlier generations lie above the present one
   */
  constructor(camera, grid, hexagonal, width, height, diagram) {
    this.isDiagram = !!diagram;
    this.grid = grid;
    this.hexagonal = hexagonal;
    this.width = width;
    this.height = height;
    const whole = grid.infinite ? /** @type {Box} */ ([-25n, -40n, 25n, 40n]) : gridBox(grid);
    if (diagram) whole[2] = BigInt(diagram.rows);
    /** @type {Spot} */
    this.spot =
      camera && "zoom" in camera ? camera : framing(camera?.box ?? whole, hexagonal, width, height);
    this.leastZoom = grid.infinite ? LEAST_ZOOM : framing(whole, hexagonal, width, height).zoom;
    this.zoom = this.spot.zoom;
    if (diagram) {
      // The present row goes down the canvas, and then stays at the bottom.
      const room = height / this.zoom || 1; // before the first layout, there is no size
      const bottom = { ...this.spot, row: 1n, down: 0 };
      this.spot = movedSpot(bottom, room / 2 - Math.min(diagram.above + 1, room), 0);
    }
    // Each hexagonal row lies half a cell left of the one above.
    this.shear = hexagonal ? -0.5 : 0;
    this.rowHeight = this.zoom * (hexagonal ? HEX_ROW_HEIGHT : 1);
  }

  /**
   * Where a point is, given as cells down and across from a cell's top-left corner.
   * @param {Cell} cell @returns {[number, number]}
   */
  point(cell, down = 0, across = 0) {
    const y = Number(cell.row - this.spot.row) + down - this.spot.down;
    const x = Number(cell.col - this.spot.col) + across - this.spot.across + y * this.shear;
    return [this.width / 2 + x * this.zoom, this.height / 2 + y * this.rowHeight];
  }

  /** The spot under a pixel. @param {number} x @param {number} y */
  spotAt(x, y) {
    const down = (y - this.height / 2) / this.rowHeight;
    return movedSpot(this.spot, down, (x - this.width / 2) / this.zoom - down * this.shear);
  }

  /** @param {number} x @param {number} y @returns {Cell} */
  cellAt(x, y) {
    const { row, col, down, across } = this.spotAt(x, y);
    if (this.isDiagram) return { row: 0n, col, ago: -row };
    let [best, least] = [[0, 0], Infinity];
    // A hexagon is the set of points nearest to its centre.
    for (const i of this.hexagonal ? [-1, 0, 1] : []) {
      for (const j of [-1, 0, 1]) {
        const [dy, dx] = [i + 0.5 - down, j + 0.5 - across];
        const distance = dy * dy + dx * dx - dy * dx;
        if (distance < least) [best, least] = [[i, j], distance];
      }
    }
    return { row: row + BigInt(best[0]), col: col + BigInt(best[1]) };
  }

  /** A box round all that is in view, on the board. @returns {Box} */
  visible() {
    const first = ontoBoard(this.grid, this.spotAt(-this.zoom, -this.zoom));
    const last = ontoBoard(this.grid, this.spotAt(this.width + this.zoom, this.height + this.zoom));
    const [top, bottom] = this.isDiagram
      ? [0, this.height].map((y) => this.spotAt(0, y).row)
      : [first.row, last.row];
    return [top, first.col, bottom + 1n, last.col + 1n];
  }

  /** The camera after the picture is dragged. @param {number} dx @param {number} dy @returns {Camera} */
  panned(dx, dy) {
    return this.#kept(this.spotAt(this.width / 2 - dx, this.height / 2 - dy));
  }

  /** The camera after zooming about a pixel. @param {number} factor @returns {Camera} */
  zoomed(factor, x = this.width / 2, y = this.height / 2) {
    const zoom = Math.max(Math.min(this.zoom * factor, MOST_ZOOM), LEAST_ZOOM);
    const pull = 1 - this.zoom / zoom;
    const [cx, cy] = [this.width / 2, this.height / 2];
    return this.#kept({ ...this.spotAt(cx + (x - cx) * pull, cy + (y - cy) * pull), zoom });
  }

  /** The camera, limited so that a bounded board still fills the view. @param {Spot} spot */
  #kept(spot) {
    if (this.grid.infinite) return spot;
    if (spot.zoom <= this.leastZoom * 1.001) return null;
    const within = (
      /** @type {number} */ at,
      /** @type {number} */ side,
      /** @type {number} */ view,
    ) => {
      const half = this.hexagonal ? 0 : Math.min(view / spot.zoom, side) / 2;
      return Math.min(Math.max(at, half), side - half);
    };
    const down = within(Number(spot.row) + spot.down, this.grid.height, this.height);
    const across = within(Number(spot.col) + spot.across, this.grid.width, this.width);
    return movedSpot({ row: 0n, col: 0n, down: 0, across: 0, zoom: spot.zoom }, down, across);
  }
}
