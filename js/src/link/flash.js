// Keeps a rule such as B0, which inverts the whole board, from strobing.
/** @import {Frame, Rule} from "./protocol.js" */

export const CALM_MS = 350; // so fewer than three changes of brightness a second
const JUMP = 0.1;

/** From 0 to 1. @param {number} value @param {number} shift @param {Rule} [rule] */
function lightOf(value, shift, rule) {
  if (rule?.isRgb) return ((value >> 16) + ((value >> 8) & 255) + (value & 255)) / 765;
  if (rule?.scale) return value / rule.states;
  return shift ? value / 15 : value && 1 / value;
}

/** The lit share of each pane. @param {Frame} frame @param {Rule[]} rules */
function brightness(frame, rules) {
  const panes = Object.entries(frame.layers).filter(([name]) => name.startsWith("cells"));
  return panes.map(([, layer], pane) => {
    const { values = [], shift = 0 } = layer ?? {};
    let lit = 0;
    for (let i = 0; i < values.length; i++) lit += lightOf(values[i], shift, rules[pane]);
    return lit / (values.length || 1);
  });
}

/** Holds back frames that would change the board's brightness too often. */
export class FlashGuard {
  /** @type {number[]} */
  #shown = [];
  #jumpedAt = -Infinity;

  /** How many milliseconds the frame must wait; 0 counts it as shown.
   * @param {Frame} frame @param {number} now @param {Rule[]} rules one for each pane */
  delay(frame, now, rules = []) {
    const levels = brightness(frame, rules);
    if (levels.some((level, pane) => Math.abs(level - this.#shown[pane]) > JUMP)) {
      if (now < this.#jumpedAt + CALM_MS) return this.#jumpedAt + CALM_MS - now;
      this.#jumpedAt = now;
    }
    this.#shown = levels;
    return 0;
  }
}
