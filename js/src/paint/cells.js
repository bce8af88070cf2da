// The board itself: background, cells and grid lines.
/** @import {Surface} from "./surface.js" */
/** @import {Layer, Rule} from "../link/protocol.js" */
/** @import {Ink} from "../link/outbox.js" */
import { gridBox } from "../grid.js";
import { contextOf, rgbOf } from "./surface.js";
import { BACKGROUND, GRID, plainTone, pooled } from "./tones.js";

const SMALLEST_HEXAGON = 6; // device pixels; below it a sheared square looks the same
const [GRID_APPEARS, GRID_IS_FULL] = [3.5, 8]; // CSS pixels a cell

const FEW_BLOCKS = 1000;
const MOST_TRACED = 4000; // coordinates of ink; more are quicker to paint with the cells

const scratch = document.createElement("canvas");

/** @param {Surface} surface @param {Layer} tones @param {Ink[]} ink @param {Rule} rule */
export function paintBoard(surface, tones, ink, rule) {
  const { context, viewport, width, height } = surface;
  context.clearRect(0, 0, width, height);
  const hasHexagons = viewport.hexagonal && surface.size >= SMALLEST_HEXAGON;
  const [top, left, bottom, right] = viewport.visible();
  const lattice = new Path2D();
  if (hasHexagons) {
    const [rows, cols] = [Number(bottom - top), Number(right - left)];
    const inView = { top, left, rows, cols, shift: 0, values: new Uint8Array() };
    surface.eachCell(inView, (_, x, y) => surface.traceAt(lattice, x, y));
  }
  let ground = new Path2D(`M0 0H${width}V${height}H0`);
  if (viewport.grid.kind) {
    const isOpen = viewport.grid.infinite || viewport.isDiagram;
    const board = isOpen ? viewport.visible() : gridBox(viewport.grid);
    ground = hasHexagons ? lattice : surface.boxPath(board);
  }
  // Among numbers the background is a value, which a diagram's coming rows do not have yet.
  if (rule.scale && viewport.isDiagram) {
    surface.fill(ground, "#888", 0.15);
    ground = surface.boxPath([top, left, 1n, right]);
  }
  surface.fill(ground, BACKGROUND);
  // A tube has no frame round it to show where its edges are.
  if (viewport.grid.kind && viewport.grid.infinite && !hasHexagons) surface.stroke(ground, GRID, 4);
  const isBulky =
    ink.some(({ cells }) => cells.length > MOST_TRACED) &&
    !(viewport.grid.infinite || tones.shift || ink.some(({ veil }) => veil));
  const shown = isBulky ? inked(tones, ink, rule) : tones;
  if (hasHexagons && !tones.shift) paintHexagons(surface, shown);
  else paintSquares(surface, shown, rule);
  // One veil is enough, however many presses of Undo are waiting.
  const lastVeil = ink.findLastIndex(({ veil }) => veil);
  for (const [index, { cells, state, veil }] of isBulky ? [] : ink.entries()) {
    if (veil === 1 || index === lastVeil) surface.fill(ground, BACKGROUND, veil);
    const pairs = [];
    for (let i = 0; i < cells.length; i += 2) pairs.push({ row: cells[i], col: cells[i + 1] });
    surface.fill(surface.cellsPath(pairs), plainTone(state, rule));
  }
  if (rule.scale) return; // lines would break up a smooth field
  const strength = Math.min((viewport.zoom - GRID_APPEARS) / (GRID_IS_FULL - GRID_APPEARS), 1);
  if (strength > 0 && viewport.hexagonal)
    surface.stroke(lattice, GRID, 1 / surface.ratio, [], strength);
  else if (strength > 0) paintLines(surface, strength);
}

/** @param {Layer} tones @param {Ink[]} ink @param {Rule} rule @returns {Layer} */
function inked(tones, ink, rule) {
  const [values, top, left] = [tones.values.slice(), Number(tones.top), Number(tones.left)];
  for (const { cells, state } of ink) {
    const tone = plainTone(state, rule);
    for (let i = 0; i < cells.length; i += 2) {
      const [y, x] = [Number(cells[i]) - top, Number(cells[i + 1]) - left];
      if (x >= 0 && x < tones.cols) values[y * tones.cols + x] = tone;
    }
  }
  return { ...tones, values };
}

/** @param {Uint32Array} pixels */
function hasFewLit(pixels) {
  let lit = 0;
  return pixels.every((pixel) => !pixel || ++lit < FEW_BLOCKS);
}

/** One pixel a cell, scaled up without smoothing.
 * @param {Surface} surface @param {Layer} sharp @param {Rule} rule */
function paintSquares(surface, sharp, { scale }) {
  const { context, viewport } = surface;
  const excess = Math.ceil(-Math.log2(surface.size * 2 ** sharp.shift) - 1e-6);
  const tones = excess > 0 && !scale ? pooled(sharp, excess) : sharp;
  const { firstRow, stopRow, firstCol, stopCol } = surface.crop(tones);
  const [rows, cols] = [stopRow - firstRow, stopCol - firstCol];
  if (rows <= 0 || cols <= 0) return;
  const image = new ImageData(cols, rows);
  const [pixels, colours, values] = [
    new Uint32Array(image.data.buffer),
    surface.pixelPalette(),
    tones.values,
  ];
  const bytes = new DataView(image.data.buffer);
  for (let y = 0, pixel = 0; y < rows; y++) {
    const start = (firstRow + y) * tones.cols + firstCol;
    for (let i = start; i < start + cols; i++, pixel++) {
      if (values[i] < colours.length) pixels[pixel] = colours[values[i]];
      else bytes.setUint32(4 * pixel, (rgbOf(values[i]) << 8) | 255);
    }
  }
  // Far out, a lone glider is one pixel, which nobody would see. So a few are drawn larger.
  const isFaint = tones.shift && !scale && hasFewLit(pixels);
  if (scratch.width !== cols || scratch.height !== rows)
    Object.assign(scratch, { width: cols, height: rows });
  contextOf(scratch).putImageData(image, 0, 0);
  const block = 2 ** tones.shift;
  const [x, y] = surface.point(
    { row: tones.top, col: tones.left },
    firstRow * block,
    firstCol * block,
  );
  const [across, down] = [surface.size * block, viewport.rowHeight * surface.ratio * block];
  context.imageSmoothingEnabled = !!scale && excess > 0; // numbers that share a pixel are blended
  for (const nudge of isFaint ? [0, 1, 2, 3] : [0]) {
    const [dx, dy] = [(nudge & 1) * surface.ratio, (nudge >> 1) * surface.ratio];
    context.setTransform(across, 0, viewport.shear * across, down, x + dx, y + dy);
    context.drawImage(scratch, 0, 0);
  }
  context.resetTransform();
}

/** @param {Surface} surface @param {Layer} tones */
function paintHexagons(surface, tones) {
  /** @type {Map<number, Path2D>} */
  const paths = new Map();
  surface.eachCell(tones, (index, x, y) => {
    const tone = tones.values[index];
    if (tone === BACKGROUND) return;
    const path = paths.get(tone) ?? new Path2D();
    surface.traceAt(path, x, y);
    paths.set(tone, path);
  });
  for (const [tone, path] of paths) surface.fill(path, tone);
}

/** Each is exactly one device pixel. @param {Surface} surface @param {number} opacity */
function paintLines(surface, opacity) {
  const { context, size } = surface;
  const [top, left, bottom, right] = surface.viewport.visible();
  const [x, y] = surface.point({ row: top, col: left });
  const [rows, cols] = [Number(bottom - top), Number(right - left)];
  const [x0, y0] = [Math.round(x), Math.round(y)];
  const [width, height] = [Math.round(x + cols * size) - x0, Math.round(y + rows * size) - y0];
  Object.assign(context, { fillStyle: surface.palette[GRID], globalAlpha: opacity });
  for (let row = 0; row <= rows; row++) context.fillRect(x0, Math.round(y + row * size), width, 1);
  for (let col = 0; col <= cols; col++) context.fillRect(Math.round(x + col * size), y0, 1, height);
  context.globalAlpha = 1;
}
