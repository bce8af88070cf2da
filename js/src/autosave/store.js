// Drawings in the browser's storage, one item each. Every later release must read what is written
// here, so a change of meaning needs a new VERSION, and a migration in `items`.
/** @import {Snapshot} from "../link/protocol.js" */

/**
 * @typedef {object} Drawing
 * @property {number} version
 * @property {string} id the item's name, after PREFIX
 * @property {string} place the notebook, the cell, and which of the cell's widgets
 * @property {string} world stands for the rule and grid that the cell gave its widget
 * @property {number} savedAt milliseconds since 1970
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

/** Every item of ours, newest first. A later release's are only counted, and expire. */
function items() {
  const names = attempt(() => Object.keys(localStorage)) ?? [];
  return names
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => {
      const text = localStorage.getItem(name) ?? "";
      /** @type {Drawing} */
      const drawing = { savedAt: 0, ...attempt(() => JSON.parse(text)) };
      return { name, size: text.length, drawing };
    })
    .sort((a, b) => b.drawing.savedAt - a.drawing.savedAt);
}

/** Remove the oldest, until the rest are within the limits. @returns {Drawing[]} the rest */
function pruned() {
  const oldest = Date.now() - MOST_DAYS * 86_400_000;
  /** @type {Drawing[]} */
  const kept = [];
  let total = 0;
  for (const { name, size, drawing } of items()) {
    const here = kept.filter(({ place }) => place === drawing.place);
    const isRepeat = here.some(({ boards }) => isSame(boards, drawing.boards));
    const hasRoom = here.length < MOST_IN_A_PLACE && total + size <= MOST_CHARACTERS;
    if (drawing.savedAt >= oldest && hasRoom && !isRepeat) {
      kept.push(drawing);
      total += size;
    } else localStorage.removeItem(name);
  }
  return kept;
}

/** @param {Snapshot[]} a @param {Snapshot[]} b */
export const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** Newest first. @param {string} place */
export const drawingsAt = (place) =>
  pruned().filter(
    (drawing) =>
      drawing.version === VERSION &&
      drawing.place === place &&
      attempt(() => drawing.boards.length && drawing.boards.every(isSnapshot)),
  );

/** Add a drawing, or replace the one with its id. @param {Drawing} drawing */
export function keep(drawing) {
  attempt(() => localStorage.setItem(PREFIX + drawing.id, JSON.stringify(drawing)));
  pruned();
}
