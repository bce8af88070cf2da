// What the user is doing: the selection, a stamp's ghost, the cursor and its neighbourhood.
/** @import {Surface} from "./surface.js" */
/** @import {Box, Cell, Rule} from "../link/protocol.js" */
import { folded, offsetCell } from "../grid.js";
import { AGE, BACKGROUND, BIRTH, DEATH, MATURE } from "./tones.js";

/** @typedef {{box: Box, cells: Cell[]}} Ghost */

/** @param {Surface} surface @param {Box} box */
export function paintSelection(surface, box) {
  const path = surface.boxPath(box);
  surface.fill(path, AGE, 0.13);
  surface.stroke(path, BACKGROUND, 2);
  surface.stroke(path, MATURE, 2, [5, 4]);
}

/** @param {Surface} surface @param {Ghost} ghost */
export function paintGhost(surface, { box, cells }) {
  surface.fill(surface.boxPath(box), BIRTH, 0.07);
  surface.fill(surface.cellsPath(cells), BIRTH, 0.75);
  surface.stroke(surface.boxPath(box), BIRTH, 1, [4, 4]);
}

/** @param {Surface} surface @param {Cell} cell @param {boolean} isBold */
export function paintCursor(surface, cell, isBold) {
  const path = surface.cellsPath([cell]);
  if (isBold) surface.stroke(path, BACKGROUND, 4.5);
  if (isBold || surface.viewport.zoom >= 4)
    surface.stroke(path, isBold ? DEATH : AGE, isBold ? 2.5 : 1.5);
}

/** The rim of a wide brush, in two colours so that it shows on any cells.
 * @param {Surface} surface @param {Cell} cell @param {number} radius */
export function paintBrush(surface, cell, radius) {
  const [path, [x, y]] = [new Path2D(), surface.point(cell, 0.5, 0.5)];
  path.arc(x, y, (radius + 0.5) * surface.size, 0, 2 * Math.PI);
  surface.stroke(path, "#000", 2.5, [], 0.5);
  surface.stroke(path, "#fff", 1);
}

/** The cells that count for a cell, across joined edges too. @param {Surface} surface @param {Cell} cell @param {Rule} rule */
export function paintNeighborhood(surface, cell, { neighborhood }) {
  const [down, across] = [neighborhood.length >> 1, neighborhood[0].length >> 1];
  const cells = neighborhood.flatMap((weights, i) =>
    weights.flatMap((weight, j) =>
      weight ? (folded(surface.viewport.grid, offsetCell(cell, i - down, j - across)) ?? []) : [],
    ),
  );
  const path = surface.cellsPath(cells);
  surface.fill(path, DEATH, 0.16);
  surface.stroke(path, DEATH, 1);
}
