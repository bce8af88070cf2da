// Thousands of small marks a frame. Copying pixels is many times faster than drawing each.
/** @import {Surface} from "./surface.js" */
import { channels } from "../theme.js";
import { contextOf } from "./surface.js";

/**
 * @typedef {(context: CanvasRenderingContext2D, size: number) => void} Drawing centred on (0, 0)
 * @typedef {{offsets: Int32Array, pixels: Uint32Array}} Sprite
 */

const [workbench, sheet] = [0, 1].map(() => document.createElement("canvas"));
/** @type {Map<string, Sprite>} */
const cache = new Map();
/** @type {ImageData | undefined} */
let image;

export class Sprites {
  /** @param {Surface} surface */
  constructor(surface) {
    this.surface = surface;
    this.side = 2 * Math.ceil(surface.size / 2) + 2;
    // A margin all round lets marks hang over the edge without a test for each pixel.
    const [width, height] = [surface.width + 2 * this.side, surface.height + 2 * this.side];
    if (image?.width !== width || image.height !== height) {
      image = new ImageData(width, height);
      Object.assign(sheet, { width, height });
    }
    this.image = image;
    this.pixels = new Uint32Array(image.data.buffer).fill(0);
  }

  /** @param {string} name @param {number} tone @param {Drawing} draw @returns {Sprite} */
  make(name, tone, draw, opacity = 1) {
    const { side, surface } = this;
    const colour = surface.palette[tone];
    const key = [name, colour, opacity, surface.size.toFixed(1), side, this.image.width].join();
    let sprite = cache.get(key);
    if (!sprite) {
      Object.assign(workbench, { width: side, height: side });
      const context = /** @type {CanvasRenderingContext2D} */ (
        workbench.getContext("2d", { willReadFrequently: true })
      );
      context.translate(side / 2, side / 2);
      draw(context, surface.size);
      const { data } = context.getImageData(0, 0, side, side);
      const offsets = [];
      const bytes = [];
      const rgb = channels(colour);
      for (let i = 0; i < side * side; i++) {
        if (!data[4 * i + 3]) continue;
        offsets.push(Math.floor(i / side) * this.image.width + (i % side));
        bytes.push(...rgb, data[4 * i + 3] * opacity);
      }
      sprite = {
        offsets: Int32Array.from(offsets),
        pixels: new Uint32Array(Uint8Array.from(bytes).buffer),
      };
      if (cache.size > 500) cache.clear();
      cache.set(key, sprite);
    }
    return sprite;
  }

  /** @param {Sprite} sprite @param {number} x @param {number} y its centre */
  put({ offsets, pixels }, x, y) {
    const { side, surface } = this;
    if (
      x < -side / 2 ||
      y < -side / 2 ||
      x > surface.width + side / 2 ||
      y > surface.height + side / 2
    )
      return;
    const corner =
      Math.round(y + side / 2 + 0.5) * this.image.width + Math.round(x + side / 2 + 0.5);
    for (let i = 0; i < offsets.length; i++) this.pixels[corner + offsets[i]] = pixels[i];
  }

  finish() {
    contextOf(sheet).putImageData(this.image, 0, 0);
    this.surface.context.drawImage(sheet, -this.side, -this.side);
  }
}
