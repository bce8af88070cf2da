// Places each label beside its own mark, clear of live cells, counts and other labels. It tries
// places all round the mark, and takes the cheapest. life_widget/export/labels.py does the same for
// a saved picture.
/** @import {Surface} from "./surface.js" */
/** @import {Layer} from "../link/protocol.js" */
import { lightness } from "../theme.js";
import { BACKGROUND, LAST_TRAIL, TRAIL } from "./tones.js";

/**
 * @typedef {[number, number, number, number]} Rect left, top, right, bottom, in device pixels
 * @typedef {object} Label
 * @property {string} key the same in every frame
 * @property {string} text
 * @property {string} colour
 * @property {Rect} target the rectangle round all that it names
 * @property {Rect[]} parts the cells that it names, from the top down, or else just the target
 * @property {boolean} [isMinor] small, and left out unless there is room close by
 */

// Lengths in CSS pixels.
const [TILE, CLEARANCE, WIDEST] = [3, 1, 220];
const GAPS = [4, 16, 32, 56, 90, 140, 210];
const SIDES = [0, -1, 0, 1, 1, 0, -1, 0, 1, -1, -1, -1, 1, 1, -1, 1]; // across, down; best first
// What it costs to cover a tile of each kind.
const [MARKED, ALIVE, LABELLED] = [1, 20, 2000];
const SMALL_MARK = 40; // a label could hide all of it, so it costs as much to cover as a label
// A label should be within NEAR of its own mark, and at least MARGIN further from every other.
// Each pixel by which it falls short costs STRAYED.
const [NEAR, MARGIN, STRAYED] = [40, 16, 0.1];

/** How much it would cost to cover each part of the canvas. */
class Crowding {
  /** @param {Surface} surface */
  constructor(surface) {
    this.tile = TILE * surface.ratio;
    this.across = Math.ceil(surface.width / this.tile);
    this.down = Math.ceil(surface.height / this.tile);
    this.costs = new Uint16Array(this.across * this.down);
  }

  /** The cost of a rectangle's tiles, after raising each to `least`. @param {Rect} rect */
  cover([left, top, right, bottom], least = 0) {
    const { tile, across, down, costs } = this;
    const [first, stop] = [Math.max(Math.floor(left / tile), 0), Math.min(right / tile, across)];
    let total = 0;
    for (let y = Math.max(Math.floor(top / tile), 0); y < Math.min(bottom / tile, down); y++) {
      for (let x = first, i = y * across + first; x < stop; x++, i++) {
        if (costs[i] < least) costs[i] = least;
        total += costs[i];
      }
    }
    return total;
  }
}

/** @param {Rect} rect @param {number} by @returns {Rect} */
export const grown = ([left, top, right, bottom], by) => [
  left - by,
  top - by,
  right + by,
  bottom + by,
];

/** @param {number} n @param {number} low @param {number} high */
const clamp = (n, low, high) => Math.max(Math.min(n, high), low);

/** @param {Rect} a @param {Rect} b */
const distance = (a, b) =>
  Math.hypot(Math.max(a[0] - b[2], b[0] - a[2], 0), Math.max(a[1] - b[3], b[1] - a[3], 0));

/** The part of a label's mark that is nearest to a place. @param {Label} label @param {Rect} place */
const nearestPart = ({ parts }, place) =>
  parts.reduce((a, b) => (distance(b, place) < distance(a, place) ? b : a));

/** @param {CanvasRenderingContext2D} context @param {string} text @param {number} widest */
function wrapped(context, text, widest) {
  const fits = (/** @type {string} */ line) => context.measureText(line).width <= widest;
  return text.split("\n").flatMap((paragraph) => {
    const lines = [""];
    // A word that is too long, as a sentence of Chinese is, breaks anywhere.
    const words = paragraph.split(/(?<= )/).flatMap((word) => (fits(word) ? [word] : [...word]));
    for (const word of words) {
      if (fits((lines.at(-1) + word).trimEnd())) lines[lines.length - 1] += word;
      else lines.push(word);
    }
    return lines.map((line) => line.trimEnd());
  });
}

/** Paints one pane's labels. Each stays where it was for as long as that place is clear. */
export class Labels {
  /** @type {Map<string, number>} */
  #chosen = new Map();
  #zoom = 0;

  /**
   * @param {Surface} surface @param {Layer} tones @param {Label[]} labels the chief ones first
   * @param {Layer} [counts] if an overlay shows them
   */
  paint(surface, tones, labels, counts) {
    const { context, width, height } = surface;
    const inView = labels.filter(
      ({ target: [left, top, right, bottom] }) =>
        right > 0 && bottom > 0 && left < width && top < height,
    );
    if (!inView.length) return;
    if (this.#zoom !== surface.viewport.zoom) this.#chosen.clear();
    this.#zoom = surface.viewport.zoom;
    const crowding = new Crowding(surface);
    for (const layer of counts ? [tones, counts] : [tones]) {
      const half = (surface.size * 2 ** layer.shift) / 2;
      surface.eachCell(layer, (index, x, y) => {
        const value = layer.values[index];
        if (value && (layer === counts || value < TRAIL || value > LAST_TRAIL))
          crowding.cover([x - half, y - half, x + half, y + half], ALIVE);
      });
    }
    for (const { target } of inView) {
      const side = Math.max(target[2] - target[0], target[3] - target[1]) / surface.ratio;
      crowding.cover(target, side <= SMALL_MARK ? LABELLED : MARKED);
    }
    const chosen = new Map();
    context.save();
    for (const label of inView) chosen.set(label.key, this.#put(surface, crowding, label, inView));
    context.restore();
    this.#chosen = chosen;
  }

  /**
   * @param {Surface} surface @param {Crowding} crowding @param {Label} label @param {Label[]} all
   * @returns the index of the place that it took
   */
  #put(surface, crowding, label, all) {
    const { context, ratio } = surface;
    // Larger on a projector.
    const size = (label.isMinor ? 11 : clamp(surface.viewport.height / 42, 13, 22)) * ratio;
    const [pad, leading] = [size * (label.isMinor ? 0.2 : 0.5), size * 1.25];
    context.font = `600 ${size}px system-ui, sans-serif`;
    const widest = Math.min((WIDEST * size) / 13, surface.width - 2 * pad);
    const lines = wrapped(context, label.text, widest);
    const width = Math.max(...lines.map((line) => context.measureText(line).width)) + 2 * pad;
    const height = lines.length * leading + (label.isMinor ? 0 : pad);
    const places = placesBy(surface, label, width, height);
    const rivals = all.filter((other) => other !== label && !other.isMinor);
    const cost = (/** @type {number} */ i, toBeat = Infinity) => {
      const place = places[i];
      const covered = crowding.cover(grown(place, CLEARANCE * ratio));
      if (label.isMinor || covered >= toBeat) return covered;
      const away = (/** @type {Label} */ from) => distance(nearestPart(from, place), place) / ratio;
      const rival = Math.min(NEAR + MARGIN, ...rivals.map(away));
      return covered + STRAYED * Math.max(away(label) + MARGIN - rival, 0);
    };
    const last = this.#chosen.get(label.key);
    let best = (last ?? 0) % places.length;
    let least = cost(best);
    // In a crowd, a label that moved for every small gain would dance about.
    const worthMoving = last === undefined ? least : least / 4;
    for (let i = 0; i < places.length && least; i++) {
      const next = cost(i, least);
      if (next < Math.min(least, worthMoving)) [best, least] = [i, next];
    }
    if (label.isMinor && least) return undefined;
    crowding.cover(places[best], LABELLED);
    const [left, top] = places[best];
    paintPlate(surface, label, places[best], pad * 0.8);
    context.textAlign = "center";
    context.textBaseline = "middle";
    lines.forEach((line, i) => {
      const y = top + height / 2 + (i - (lines.length - 1) / 2) * leading;
      context.fillText(line, left + width / 2, y + size * 0.05);
    });
    return best;
  }
}

/**
 * Where a label could go, nearest first.
 * @param {Surface} surface @param {Label} label @param {number} width @param {number} height
 */
function placesBy(surface, { target, parts, isMinor }, width, height) {
  /** @type {Rect[]} */
  const places = [];
  for (const gap of (isMinor ? GAPS.slice(0, 2) : GAPS).map((gap) => gap * surface.ratio)) {
    // The sides of the target may be far from all of its scattered cells, so try two of those too.
    for (const anchor of new Set([target, parts[0], parts[parts.length - 1]])) {
      const [left, top, right, bottom] = anchor.map((edge, i) =>
        clamp(edge, 0, i % 2 ? surface.height : surface.width),
      );
      for (let i = 0; i < SIDES.length; i += 2) {
        const x = (left + right - width) / 2 + SIDES[i] * ((right - left + width) / 2 + gap);
        const y = (top + bottom - height) / 2 + SIDES[i + 1] * ((bottom - top + height) / 2 + gap);
        const [x0, y0] = [clamp(x, 0, surface.width - width), clamp(y, 0, surface.height - height)];
        places.push([x0, y0, x0 + width, y0 + height]);
      }
    }
  }
  return places;
}

/**
 * The plate, and a line to what it names. Leaves the fill style set for the text.
 * @param {Surface} surface @param {Label} label @param {Rect} plate @param {number} radius
 */
function paintPlate({ context, palette, ratio }, label, plate, radius) {
  const [left, top, right, bottom] = plate;
  const { colour, isMinor } = label;
  const part = nearestPart(label, plate);
  const x = clamp((left + right) / 2, part[0], part[2]);
  const y = clamp((top + bottom) / 2, part[1], part[3]);
  context.setLineDash([]);
  Object.assign(context, { strokeStyle: colour, lineWidth: (isMinor ? 1 : 1.5) * ratio });
  context.beginPath();
  context.moveTo(x, y);
  context.lineTo(clamp(x, left + radius, right - radius), clamp(y, top + radius, bottom - radius));
  context.stroke();
  context.beginPath();
  context.roundRect(left, top, right - left, bottom - top, radius);
  context.fillStyle = isMinor ? palette[BACKGROUND] : colour;
  context.fill();
  context.fillStyle = isMinor ? colour : lightness(colour) > 0.45 ? "#000" : "#fff";
}
