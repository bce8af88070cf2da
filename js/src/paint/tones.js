// From cells to tones: indices into a palette. life_widget/render/tones.py does so for exports.
/** @import {Layer, Rule} from "../link/protocol.js" */
import { aligned } from "../link/protocol.js";

export const [BACKGROUND, GRID, BIRTH, DEATH] = [0, 1, 2, 3];
export const [AGE, MATURE, TRAIL, LAST_TRAIL] = [4, 11, 12, 15];
export const [DYING, DYINGS, SHADE, SHADES] = [16, 16, 32, 16];
export const STATE = SHADE + SHADES; // state 1, for a rule with colours of its own

const CROWDED_BLOCKS = 60_000; // with fewer alive, each is drawn bolder

/** @param {number} tone */
export const isLiveTone = (tone) => tone >= AGE && tone <= MATURE;

/** The tone of a state, regardless of age. @param {number} state @param {Rule} rule */
export function plainTone(state, { states, hasColors }) {
  if (!state) return BACKGROUND;
  if (hasColors) return STATE + state - 1;
  return state === 1 ? MATURE : DYING + Math.floor(((state - 2) * DYINGS) / (states - 2));
}

/** Tones with no ages or trails. @param {Layer} cells @param {Rule} rule @returns {Layer} */
export function plainTones(cells, rule) {
  const isShaded = cells.shift && !rule.hasColors;
  const table = new Uint16Array(256).map((_, value) =>
    isShaded ? value && SHADE + value : plainTone(value, rule),
  );
  const [now, values] = [cells.values, new Uint32Array(cells.values.length)];
  for (let i = 0; i < now.length; i++)
    values[i] = now[i] < 256 ? table[now[i]] : plainTone(now[i], rule);
  return { ...cells, values };
}

/** A cell's tone, looked up by whether it is alive, whether it was, and its last tone. */
const NEXT_TONE = new Uint8Array(1024).map((_, index) => {
  const [is, was, last] = [index >> 9, (index >> 8) & 1, index & 255];
  if (was) return is ? (isLiveTone(last) ? Math.min(last + 1, MATURE) : MATURE) : TRAIL;
  if (is) return AGE;
  return last >= TRAIL && last < LAST_TRAIL ? last + 1 : BACKGROUND;
});

/** Remembers one pane's tones from frame to frame, which gives ages and trails. */
export class Ageing {
  /** @type {Layer | null} */
  #last = null;
  #generation = 0n;

  /**
   * @param {Layer} cells @param {Layer | undefined} before the previous generation, if known
   * @param {bigint} generation @param {Rule} rule
   * @param {boolean} isCounted whether cells are to be counted, which ages and trails confuse
   * @returns {Layer}
   */
  tones(cells, before, generation, rule, isCounted = false) {
    const isPlain = isCounted || cells.shift || rule.states > 2 || rule.strobes || rule.hasColors;
    const last = this.#last && !isPlain ? aligned(this.#last, cells) : null;
    const [now, elapsed] = [cells.values, generation - this.#generation];
    let tones;
    if (last && elapsed === 0n) {
      tones = { ...cells, values: edited(now, last) };
    } else if (!isPlain && before) {
      // Ages and trails carry on only from the generation just before. After a jump they restart.
      const [values, was] = [new Uint8Array(now.length), aligned(before, cells)];
      const older = last && elapsed === 1n ? last : values;
      for (let i = 0; i < now.length; i++) {
        values[i] = NEXT_TONE[(now[i] << 9) | (was[i] << 8) | older[i]];
      }
      tones = { ...cells, values };
    } else {
      tones = plainTones(cells, rule);
    }
    [this.#last, this.#generation] = [isPlain ? null : tones, generation];
    return tones;
  }
}

/** Tones for a generation that is shown again. If it was edited, ages stay and trails go. */
function edited(/** @type {Layer["values"]} */ now, /** @type {Uint8Array<ArrayBuffer>} */ last) {
  if (last.every((tone, i) => !now[i] !== isLiveTone(tone))) return last;
  return last.map((tone, i) => (now[i] ? (isLiveTone(tone) ? tone : MATURE) : BACKGROUND));
}

/** Tones pooled into blocks, so that cells smaller than a pixel are shaded rather than lost.
 * Where states have their own colours, a block shows the highest. */
export function pooled(/** @type {Layer} */ tones, /** @type {number} */ shift) {
  const side = 2 ** shift;
  const [rows, cols] = [Math.ceil(tones.rows / side), Math.ceil(tones.cols / side)];
  const [counts, values] = [new Float64Array(rows * cols), new Uint16Array(rows * cols)];
  for (let y = 0, i = 0; y < tones.rows; y++) {
    const start = Math.floor(y / side) * cols;
    for (let x = 0; x < tones.cols; x++, i++) {
      const [tone, block] = [tones.values[i], start + Math.floor(x / side)];
      if (tone >= STATE) values[block] = Math.max(values[block], tone);
      else if (tone >= DYING || isLiveTone(tone)) counts[block]++;
    }
  }
  const live = counts.reduce((sum, count) => (count ? sum + 1 : sum), 0);
  const least = 1 + Math.floor(9 * Math.max(1 - live / CROWDED_BLOCKS, 0));
  for (let i = 0; i < counts.length; i++) {
    const rise = Math.min(Math.sqrt(2 * counts[i]) / side, 1) * (SHADES - 1 - least);
    if (counts[i]) values[i] = SHADE + least + rise;
  }
  return { ...tones, rows, cols, shift: tones.shift + shift, values };
}
