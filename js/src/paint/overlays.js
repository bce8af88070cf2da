// Drawn over the cells: neighbour counts, births and deaths, and differences from another board.
/** @import {Surface} from "./surface.js" */
/** @import {Drawing, Sprite} from "./sprites.js" */
/** @import {Frame, Layer} from "../link/protocol.js" */
import { aligned } from "../link/protocol.js";
import { lightness } from "../theme.js";
import { Sprites } from "./sprites.js";
import { BACKGROUND, BIRTH, DEATH, MATURE } from "./tones.js";

/** The CSS pixels a cell that each overlay needs, to be legible. @type {Record<string, number>} */
export const LEAST_ZOOM = { neighbors: 7, fate: 4, objects: 2, convolution: 0 };

/** @param {string} text @returns {Drawing} */
const digits = (text) => (context, size) => {
  const height = size * Math.min(size < 16 ? 0.86 : 0.66, 1.4 / text.length);
  context.font = `600 ${height}px system-ui, sans-serif`;
  context.textAlign = "center";
  context.fillText(text, 0, height * 0.36);
};

/** @type {Drawing} */
const ring = (context, size) => {
  context.lineWidth = Math.max(size * 0.15, 1.3);
  context.arc(0, 0, size * 0.26, 0, 2 * Math.PI);
  context.stroke();
};

/** @type {Drawing} */
const cross = (context, size) => {
  const arm = size * 0.24;
  Object.assign(context, { lineWidth: Math.max(size * 0.15, 1.3), lineCap: "round" });
  context.stroke(new Path2D(`M${-arm} ${-arm}L${arm} ${arm}M${-arm} ${arm}L${arm} ${-arm}`));
};

/** For each tone, whichever of the background and the live colour shows best on it. @param {Surface} surface */
function contrasts({ palette }) {
  const levels = palette.map(lightness);
  const dark = levels[BACKGROUND] < levels[MATURE] ? BACKGROUND : MATURE;
  return levels.map((level) => (level > 0.45 ? dark : BACKGROUND + MATURE - dark));
}

/** @param {Surface} surface @param {string} overlay @param {Frame} frame @param {Layer} tones */
export function paintOverlay(surface, overlay, frame, tones) {
  const { counts, next, around } = frame.layers;
  if (!counts || !around || surface.viewport.zoom < LEAST_ZOOM[overlay]) return;
  if (overlay !== "neighbors" && overlay !== "fate") return;
  const [sprites, under, inks] = [new Sprites(surface), aligned(tones, counts), contrasts(surface)];
  if (overlay === "neighbors") {
    /** @type {Map<number, Sprite>} */
    const made = new Map();
    surface.eachCell(counts, (index, x, y) => {
      const [count, ink] = [counts.values[index], inks[under[index]]];
      const isFaint = !count && !under[index];
      const key = count * 4 + (ink ? 2 : 0) + Number(isFaint);
      const sprite =
        made.get(key) ?? sprites.make(`${count}`, ink, digits(`${count}`), isFaint ? 0.3 : 1);
      if (!made.has(key)) made.set(key, sprite);
      sprites.put(sprite, x, y);
    });
  } else if (next) {
    const [now, born] = [aligned(around, next), sprites.make("ring", BIRTH, ring)];
    const dies = inks.map((ink) => sprites.make("cross", ink, cross));
    surface.eachCell(next, (index, x, y) => {
      const [is, will] = [now[index] === 1, next.values[index] === 1];
      if (is !== will) sprites.put(will ? born : dies[under[index]], x, y);
    });
  }
  sprites.finish();
}

/** Filled where this board has the cell, and outlined where only another has. @param {Surface} surface @param {Layer} differs @param {Layer} cells */
export function paintDifferences(surface, differs, cells) {
  const [mine, theirs] = [new Path2D(), new Path2D()];
  const alive = differs.shift ? differs.values : aligned(cells, differs);
  const inset = surface.size * 0.3;
  surface.eachCell(differs, (index, x, y) => {
    if (!differs.values[index]) return;
    if (alive[index]) surface.traceAt(mine, x, y);
    else theirs.rect(x - inset, y - inset, 2 * inset, 2 * inset);
  });
  surface.fill(mine, DEATH);
  surface.stroke(theirs, DEATH, Math.min(surface.viewport.zoom / 10, 1.5), [], 0.7);
}

/** A line round each patch of differing cells, which leaves their states' colours on show.
 * @param {Surface} surface @param {Layer} differs */
export function outlineDifferences(surface, differs) {
  const [path, { values, cols, shift }] = [new Path2D(), differs];
  const half = (surface.size * 2 ** shift) / 2;
  surface.eachCell(differs, (i, x, y) => {
    if (!values[i]) return;
    if (surface.viewport.hexagonal) return surface.traceAt(path, x, y);
    const [left, top, right, bottom] = [x - half, y - half, x + half, y + half].map(Math.round);
    if (!values[i - cols]) path.rect(left, top, right - left, 0);
    if (!values[i + cols]) path.rect(left, bottom, right - left, 0);
    if (i % cols === 0 || !values[i - 1]) path.rect(left, top, 0, bottom - top);
    if ((i + 1) % cols === 0 || !values[i + 1]) path.rect(right, top, 0, bottom - top);
  });
  const colour = lightness(surface.palette[BACKGROUND]) < 0.5 ? "#fff" : "#000";
  surface.stroke(path, colour, Math.min((half / surface.ratio) * 0.3, 2));
}
