// A teacher's marks, and the outlines of the objects overlay. Each gives back its labels, which
// are placed together.
/** @import {Label, Rect} from "./labels.js" */
/** @import {Surface} from "./surface.js" */
/** @import {Box, Frame, Mark} from "../link/protocol.js" */
import { markBox, overhang } from "../sim/marks.js";
import { grown } from "./labels.js";
import { BIRTH, DEATH } from "./tones.js";

// In CSS pixels. A smaller mark would be lost, and a smaller cell hidden by its outline.
const [SMALLEST_MARK, SMALLEST_OUTLINED_CELL] = [10, 5];
const MOST_PARTS = 32; // of a mark's cells, so many are enough to place its label by

/** The upright rectangle round a box. @param {Surface} surface @param {Box} box @returns {Rect} */
function rectOf(surface, [top, left, bottom, right]) {
  const [x0, y1] = surface.point({ row: bottom, col: left });
  const [x1, y0] = surface.point({ row: top, col: right });
  return [x0, y0, x1, y1];
}

/** @param {Surface} surface @param {Mark[]} marks @param {bigint} generation @returns {Label[]} */
export function paintMarks(surface, marks, generation) {
  const { viewport, ratio } = surface;
  return marks.flatMap((mark, index) => {
    const box = markBox(mark, generation, viewport.grid);
    if (!box) return [];
    const [colour, cells] = [mark.color ?? surface.palette[DEATH], mark.cells];
    let target = rectOf(surface, box);
    const lack = SMALLEST_MARK * ratio - Math.max(target[2] - target[0], target[3] - target[1]);
    const isOutlined = viewport.zoom >= SMALLEST_OUTLINED_CELL;
    let path = new Path2D();
    /** @type {Rect[]} */
    const cellRects = [];
    if (lack > 0 && !isOutlined) {
      target = grown(target, lack / 2);
      path.rect(target[0], target[1], target[2] - target[0], target[3] - target[1]);
    } else if (cells) {
      const corner = { row: box[0], col: box[1] };
      for (let i = 0; i < cells.length; i += 2) {
        const [x, y] = surface.point(corner, cells[i] + 0.5, cells[i + 1] + 0.5);
        const beyond = Math.max(-x, -y, x - surface.width, y - surface.height);
        if (beyond > surface.size) continue;
        surface.traceAt(path, x, y);
        cellRects.push(grown([x, y, x, y], surface.size / 2));
      }
    } else path = surface.boxPath(box);
    const areSpecks = cells && !isOutlined && lack <= 0;
    surface.fill(path, colour, areSpecks ? 0.8 : cells ? 0.3 : 0.13);
    if (!areSpecks) surface.stroke(path, colour, cells && viewport.zoom < 16 ? 1.25 : 2);
    surface.fill(surface.cellsPath(overhang(mark, box, viewport.grid)), colour, 0.3);
    const { text } = mark;
    const stride = Math.ceil(cellRects.length / MOST_PARTS);
    const parts = stride ? cellRects.filter((_, i) => i % stride === 0) : [target];
    return text ? [{ key: `${index} ${text}`, text, colour, target, parts }] : [];
  });
}

/** @param {Surface} surface @param {Frame} frame @returns {Label[]} */
export function paintObjects(surface, { labels, layers: { counts } }) {
  if (!labels || !counts) return [];
  const [outlines, pad] = [new Path2D(), 2 * surface.ratio];
  const named = labels.map(([top, left, bottom, right, text]) => {
    const box = [top, left, bottom, right].map(
      (at, i) => BigInt(at) + (i % 2 ? counts.left : counts.top),
    );
    const target = grown(rectOf(surface, /** @type {Box} */ (box)), pad);
    outlines.roundRect(target[0], target[1], target[2] - target[0], target[3] - target[1], 2 * pad);
    // A blinker's box changes from one generation to the next, but not its middle.
    const key = `${text} ${box[0] + box[2]} ${box[1] + box[3]}`;
    return { key, text, colour: surface.palette[BIRTH], target, parts: [target], isMinor: true };
  });
  surface.stroke(outlines, BIRTH, 1.25);
  return named;
}
