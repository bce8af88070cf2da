// A canvas in device pixels, with the shapes that cells and boxes have on it.
/** @import {Viewport} from "./viewport.js" */
/** @import {Box, Cell, Layer} from "../link/protocol.js" */
import { packed } from "../theme.js";
import { STATE } from "./tones.js";

const HEXAGON = [0, 1, 2, 3, 4, 5].map((corner) => [
  Math.sin((corner * Math.PI) / 3) / Math.sqrt(3),
  -Math.cos((corner * Math.PI) / 3) / Math.sqrt(3),
]);

/** The 0xRRGGBB of a tone that no palette lists, because its state is a colour.
 * @param {number} tone */
export const rgbOf = (tone) => tone - STATE + 1;

/** Each palette as ImageData holds it. @type {Map<string, Uint32Array>} */
const pixelPalettes = new Map();

/** @param {HTMLCanvasElement} canvas */
export const contextOf = (canvas) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

export class Surface {
  /** @param {HTMLCanvasElement} canvas @param {Viewport} viewport @param {string[]} palette */
  constructor(canvas, viewport, palette) {
    this.context = contextOf(canvas);
    this.viewport = viewport;
    this.palette = palette;
    this.width = canvas.width;
    this.height = canvas.height;
    this.ratio = canvas.width / viewport.width;
    /** A cell's width, in device pixels. */
    this.size = viewport.zoom * this.ratio;
  }

  /** The background is left clear. */
  pixelPalette() {
    const key = `${this.palette}`;
    const pixels =
      pixelPalettes.get(key) ??
      Uint32Array.from(this.palette, (colour, tone) => tone && packed(colour));
    if (pixelPalettes.size > 64) pixelPalettes.clear();
    pixelPalettes.set(key, pixels);
    return pixels;
  }

  /** @param {Cell} cell */
  point(cell, down = 0, across = 0) {
    const [x, y] = this.viewport.point(cell, down, across);
    return [x * this.ratio, y * this.ratio];
  }

  /** The rows and columns of a layer that are in view. @param {Layer} layer */
  crop(layer) {
    const [top, left, bottom, right] = this.viewport.visible();
    const within = (/** @type {bigint} */ offset, /** @type {number} */ side) =>
      Math.min(Math.max(Number(offset >> BigInt(layer.shift)), 0), side);
    const last = (1n << BigInt(layer.shift)) - 1n;
    return {
      firstRow: within(top - layer.top, layer.rows),
      stopRow: within(bottom - layer.top + last, layer.rows),
      firstCol: within(left - layer.left, layer.cols),
      stopCol: within(right - layer.left + last, layer.cols),
    };
  }

  /**
   * Visit a layer's values in view, with the pixel at the centre of each.
   * @param {Layer} layer @param {(index: number, x: number, y: number) => void} visit
   */
  eachCell(layer, visit) {
    const { firstRow, stopRow, firstCol, stopCol } = this.crop(layer);
    const [corner, block] = [{ row: layer.top, col: layer.left }, 2 ** layer.shift];
    for (let row = firstRow; row < stopRow; row++) {
      const [x, y] = this.point(corner, (row + 0.5) * block, 0.5 * block);
      for (let col = firstCol; col < stopCol; col++) {
        visit(row * layer.cols + col, x + col * block * this.size, y);
      }
    }
  }

  /** Add the cell that is centred on a pixel. @param {Path2D} path @param {number} x @param {number} y */
  traceAt(path, x, y) {
    const { size } = this;
    if (this.viewport.hexagonal) {
      path.moveTo(x, y + HEXAGON[0][1] * size);
      for (let i = 1; i <= 6; i++)
        path.lineTo(x + HEXAGON[i % 6][0] * size, y + HEXAGON[i % 6][1] * size);
      return;
    }
    const [left, top] = [Math.round(x - size / 2), Math.round(y - size / 2)];
    const [right, bottom] = [Math.round(x + size / 2), Math.round(y + size / 2)];
    path.rect(left, top, Math.max(right - left, 1), Math.max(bottom - top, 1));
  }

  /** @param {Cell[]} cells */
  cellsPath(cells) {
    const path = new Path2D();
    for (const cell of cells) {
      const [x, y] = this.point(cell, 0.5, 0.5);
      this.traceAt(path, x, y);
    }
    return path;
  }

  /** @param {Box} box */
  boxPath([top, left, bottom, right]) {
    const path = new Path2D();
    const near = (/** @type {number} */ at) => Math.round(Math.min(Math.max(at, -1e6), 1e6));
    for (const [row, col] of [
      [top, left],
      [top, right],
      [bottom, right],
      [bottom, left],
    ]) {
      const [x, y] = this.point({ row, col });
      path.lineTo(near(x), near(y));
    }
    path.closePath();
    return path;
  }

  /** @param {number | string} tone an index into the palette, or a colour of its own */
  #colour(tone) {
    if (typeof tone === "string") return tone;
    return this.palette[tone] ?? `#${rgbOf(tone).toString(16).padStart(6, "0")}`;
  }

  /** @param {Path2D} path @param {number | string} tone */
  fill(path, tone, opacity = 1) {
    Object.assign(this.context, { fillStyle: this.#colour(tone), globalAlpha: opacity });
    this.context.fill(path);
    this.context.globalAlpha = 1;
  }

  /** @param {Path2D} path @param {number | string} tone @param {number} width in CSS pixels @param {number[]} dashes */
  stroke(path, tone, width, dashes = [], opacity = 1) {
    const { context } = this;
    context.setLineDash(dashes.map((length) => length * this.ratio));
    const lineWidth = width * this.ratio;
    Object.assign(context, { strokeStyle: this.#colour(tone), lineWidth, globalAlpha: opacity });
    context.stroke(path);
    context.globalAlpha = 1;
  }
}
