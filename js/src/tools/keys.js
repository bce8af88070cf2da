// The keyboard. One table both runs the keys and lists them.
/** @import {View} from "../view.js" */
import { holds, offsetCell, ontoBoard, TURNS } from "../grid.js";

/**
 * @typedef {object} Binding
 * @property {string[]} keys as `nameOf` gives them; `run` gets the index of the one pressed
 * @property {string} shown
 * @property {string} does
 * @property {boolean} isOn
 * @property {(which: number) => unknown} run
 */

const ARROWS = ["arrowup", "arrowdown", "arrowleft", "arrowright"];
const [DOWN, ACROSS] = [
  [-1, 1, 0, 0],
  [0, 0, -1, 1],
];

/** @param {View} view @returns {Binding[]} */
export function bindings(view) {
  const { actions, tools, clipboard, connection } = view;
  const [steers, edits, looks] = [view.canSteer.bind(view), view.canEdit, view.canLookAround];
  const arrows = (/** @type {string} */ prefix) => ARROWS.map((arrow) => prefix + arrow);
  const lifts = edits && !view.holdsNumbers;
  const turns = lifts || !!tools.held;
  /** @type {[string[], string, string, boolean, Binding["run"]][]} */
  const rows = [
    [["enter"], "Enter", "Play or pause", steers("play"), () => actions.togglePlay()],
    [[" "], "Space", "Step", steers("step"), () => actions.step(1)],
    [["b"], "B", "Back", steers("back"), () => actions.step(-1)],
    [["r"], "R", "Reset", steers("reset"), () => actions.reset()],
    [
      ["+", "=", "-", "_"],
      "+ −",
      "Faster, slower",
      steers("speed"),
      (i) => actions.setSpeed(actions.speedNotch + (i < 2 ? 1 : -1)),
    ],
    [["[", "]"], "[ ]", "Zoom out, in", looks, (i) => actions.zoom(i ? 2 : 0.5)],
    [["f"], "F", "Fit", looks, () => actions.fit()],
    [ARROWS, "Arrows", "Pan", looks, (i) => actions.pan(DOWN[i], ACROSS[i])],
    [arrows("shift+"), "Shift+Arrows", "Move the cell cursor", true, (i) => moveCursor(view, i)],
    [
      ["x"],
      "X",
      "Click at the cursor",
      tools.name !== "pan" || !!connection.setup.hearsClicks,
      () => tools.pressAtCursor(),
    ],
    [
      ["d", "p", "s"],
      "D P S",
      "Draw, pan, select",
      edits,
      (i) => tools.choose(["draw", "pan", "select"][i]),
    ],
    [["<", ">"], "< >", "Rotate", turns, (i) => tools.turn(i ? TURNS.right : TURNS.left)],
    [
      ["h", "v"],
      "H V",
      "Flip sideways, upside down",
      turns,
      (i) => tools.turn(i ? TURNS.upend : TURNS.mirror),
    ],
    [["n"], "N", "Next phase of the stamp", turns, () => tools.nextPhase()],
    [
      arrows("alt+"),
      "Alt+Arrows",
      "Move the selection",
      lifts,
      (i) => tools.move(DOWN[i], ACROSS[i]),
    ],
    [
      ["delete", "backspace"],
      "Delete",
      "Clear the selection, or all",
      edits,
      (i) => erase(view, !i),
    ],
    [
      ["mod+z"],
      "Ctrl+Z",
      "Undo",
      connection.setup.editable,
      () => connection.send({ type: "undo" }),
    ],
    [
      ["mod+shift+z", "mod+y"],
      "Ctrl+Shift+Z",
      "Redo",
      connection.setup.editable,
      () => connection.send({ type: "redo" }),
    ],
    [["mod+a"], "Ctrl+A", "Select all", edits, () => tools.selectAll()],
    [["mod+x"], "Ctrl+X", "Cut", lifts, () => clipboard.cut()],
    [["mod+c"], "Ctrl+C", "Copy as RLE", view.canExport, () => clipboard.copy(true)],
    [[], "Ctrl+V", "Paste a pattern", edits, () => {}],
    [[], "Escape", "Cancel, or leave the board", true, () => {}],
    [["?"], "?", "List the keys", true, () => view.panel.toggle("Keys")],
  ];
  return rows.map(([keys, shown, does, isOn, run]) => ({ keys, shown, does, isOn, run }));
}

/** @param {View} view @param {boolean} orAll */
function erase(view, orAll) {
  if (view.tools.selection) view.connection.send({ type: "erase" });
  else if (orAll && view.canSteer("clear")) view.actions.clear();
}

/** The first press shows the cursor. The view follows it. @param {View} view @param {number} arrow */
function moveCursor({ tools, canvases, actions }, arrow) {
  const { viewport } = canvases;
  const { width, height, grid } = viewport;
  const moved = tools.cursor && offsetCell(tools.cursor, DOWN[arrow], ACROSS[arrow]);
  const cursor = ontoBoard(
    grid,
    moved ?? tools.pointedCell ?? viewport.cellAt(width / 2 + 0.1, height / 2 + 0.1),
  );
  tools.moveCursor(cursor);
  const [x, y] = viewport.point(cursor, 0.5, 0.5);
  if (x < 0 || y < 0 || x > width || y > height || !holds(viewport.visible(), cursor)) {
    actions.aim(viewport.panned(width / 2 - x, height / 2 - y));
  }
}

/** @param {KeyboardEvent} event */
function nameOf(event) {
  const key = event.key.toLowerCase();
  const isMod = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  // Shift and Alt are how many layouts type "?" and "[", so they count only on named keys.
  const isNamed = key.length > 1 || isMod;
  return `${isMod ? "mod+" : ""}${isNamed && event.altKey ? "alt+" : ""}${isNamed && event.shiftKey ? "shift+" : ""}${key}`;
}

/** @param {View} view @param {AbortSignal} signal */
export function listenToKeys(view, signal) {
  /** @param {KeyboardEvent} event */
  function keydown(event) {
    const [name, target] = [nameOf(event), /** @type {HTMLElement} */ (event.target)];
    const isOnBoard = target.tagName === "CANVAS";
    if (name === "escape") {
      if (view.tools.cancel() || view.panel.leave(target)) event.stopPropagation();
      else if (isOnBoard) view.leave();
      view.refresh();
      return;
    }
    const isTyping = target.matches("textarea, select, input:not([type=range])");
    const own = target.matches("[type=range]") ? /^arrow/ : /^(enter| |arrow.*)$/;
    // Straight after a change in Settings, it is that change that the user means to undo.
    const isUndo = target.closest(".lw-settings") && /^mod\+(shift\+)?[yz]$/.test(name);
    const isNative = !isUndo && (isTyping || (!isOnBoard && own.test(name)));
    const binding = isNative ? undefined : bindings(view).find(({ keys }) => keys.includes(name));
    // Shift+Enter, Ctrl+S and the like are the notebook's. No plain key is. VS Code on a Mac
    // pastes, or copies from a text box, only if the key reaches the window.
    const ours = isTyping ? /\+[ayz]$/ : /\+[acxyz]$/;
    const isNotebooks = /\+enter$/.test(name) || (name.startsWith("mod+") && !ours.test(name));
    if (!isNotebooks) event.stopPropagation();
    if (!binding) return;
    event.preventDefault();
    if (binding.isOn) binding.run(binding.keys.indexOf(name));
    view.refresh();
  }
  view.root.addEventListener("keydown", keydown, { signal });
}
