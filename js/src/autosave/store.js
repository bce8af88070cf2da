// Drawings in the browser's storage, one item each. Every later release must read what is written
// here, so a change of meaning needs a new VERSION, and a migration in `items`.
/** @import {Snapshot} from "../link/protocol.js" */
import { isSame } from "../sim/drawing.js";

/**
 * @typedef {object} Drawing
 * @property {number} version
 * @property {string} id the item's name, after PREFIX
 * @property {string} place the notebook, the cell, and which of the cell's widgets
 * @property {string} world stands for the rule and grid that the cell gave its widget
 * @property {number} savedAt the time of the last edit, in milliseconds since 1970
 * @property {Snapshot[]} boards the first of the run, and then its edits in order, up to ten in all
 * @property {boolean} isDismissed
 */

export const VERSION = 1;
const PREFIX = "life_widget.drawing.";
const [MOST_DAYS, MOST_CHARACTERS, MOST_IN_A_PLACE] = [90, 1_000_000, 5];
const NUMBERS = /** @type {const} */ (["generation", "top", "left", "rows", "cols"]);

/** @param {Snapshot} board */
const isSnapshot = (board) =>
  NUMBERS.every((name) => /^-?\d+$/.test(board?.[name])) &&
  [board.runs, board.rule, board.boundary].every((text) => typeof text === "string");

/** Storage may be blocked or full, and an item may be damaged. @template T @param {() => T} use */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

const ourNames = () =>
  (attempt(() => Object.keys(localStorage)) ?? []).filter((name) => name.startsWith(PREFIX));

/** Every item of ours, newest first. Those that are damaged or too old are deleted. */
function items() {
  const oldest = Date.now() - MOST_DAYS * 86_400_000;
  return ourNames()
    .flatMap((name) => {
      const text = localStorage.getItem(name) ?? "";
      /** @type {Drawing} */
      const drawing = attempt(() => JSON.parse(text));
      if (drawing?.savedAt >= oldest) return { name, size: text.length, drawing };
      localStorage.removeItem(name);
      return [];
    })
    .sort((a, b) => b.drawing.savedAt - a.drawing.savedAt);
}

/** A later release's item is left alone, except that it takes up room. @param {Drawing} drawing */
const isReadable = (drawing) =>
  drawing.version === VERSION &&
  attempt(() => drawing.boards.length && drawing.boards.every(isSnapshot));

/** The first of each set of equal drawings. @param {Drawing[]} drawings */
export const distinct = (drawings) =>
  drawings.filter((a, i) => drawings.findIndex((b) => isSame(a.boards, b.boards)) === i);

/** Delete the oldest, until the rest are within the limits. Equal drawings count as one. */
export function prune() {
  /** @type {Drawing[]} */
  const kept = [];
  let total = 0;
  for (const { name, size, drawing } of items()) {
    const here = isReadable(drawing) ? [drawing, ...kept] : [];
    const count = distinct(here.filter(({ place }) => place === drawing.place)).length;
    if (count > MOST_IN_A_PLACE || total + size > MOST_CHARACTERS) localStorage.removeItem(name);
    else {
      if (count) kept.push(drawing);
      total += size;
    }
  }
}

/** Newest first. @param {string[]} places */
export const drawingsAt = (...places) =>
  items()
    .map(({ drawing }) => drawing)
    .filter((drawing) => places.includes(drawing.place) && isReadable(drawing));

/** Add a drawing, or replace the one with its id. Returns why it cannot, or "". @param {Drawing} drawing */
export function keep(drawing) {
  const text = JSON.stringify(drawing);
  if (text.length > MOST_CHARACTERS / 2) return "it is too large";
  try {
    localStorage.setItem(PREFIX + drawing.id, text);
    return "";
  } catch {
    return "the browser's storage is full or blocked";
  }
}

/** @param {string[]} [ids] by default, all */
export function forget(ids) {
  for (const name of ids?.map((id) => PREFIX + id) ?? ourNames())
    attempt(() => localStorage.removeItem(name));
}
