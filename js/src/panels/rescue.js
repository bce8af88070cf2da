// The lines that keep a drawing from being lost: the offer of an earlier one, and
// what can still be done when Python is silent or gone.
/** @import {Part, View} from "../view.js" */
/** @import {Drawing} from "../autosave/store.js" */
import { button, enable, h, setText, show } from "../dom.js";
import { canStep } from "../sim/engine.js";
import { liveCells } from "../sim/rle.js";
import { thumbnail } from "./stamp.js";

/** @param {(Node | string)[]} before @param {HTMLElement[]} buttons */
const bar = (before, buttons) =>
  h(
    "div",
    { className: "lw-notice lw-quiet" },
    ...before,
    h("div", { className: "lw-buttons" }, ...buttons),
  );

/** @param {View} view @returns {Part} */
export function earlierDrawing(view) {
  const { connection } = view;
  const { keeper } = connection;
  const doing = (/** @type {() => unknown} */ action) => async () => {
    await action();
    view.refresh();
  };
  const [picture, text] = [h("div"), h("span")];
  const older = button(
    "Older",
    null,
    doing(() => keeper.offerNext()),
    { hint: "Offer an older drawing" },
  );
  const restore = button(
    "Restore",
    "undo",
    doing(() => keeper.restore()),
    { hint: "Put it on the board" },
  );
  const close = button(
    "Not now",
    "close",
    doing(() => keeper.dismiss()),
    { bare: true },
  );
  const element = bar([picture, text], [restore, older, close]);
  element.classList.add("lw-offer");
  element.ariaLive = "polite";
  /** @type {Drawing | undefined} */
  let shown;

  function update() {
    const offer = connection.setup.editable ? keeper.offer : undefined;
    show(element, offer);
    show(older, keeper.earlier.length > 1);
    if (!offer || offer === shown) return;
    shown = offer;
    const board = offer.boards[offer.boards.length - 1];
    const cells = liveCells(board).flatMap(({ y, x }) => [y, x]);
    picture.replaceChildren(thumbnail({ ...board, cells }));
    const when = new Date(offer.savedAt).toLocaleString([], {
      dateStyle: "medium",
      timeStyle: "short",
    });
    setText(text, `This browser kept a drawing made here on ${when}.`);
  }
  return { element, update };
}

/** @param {View} view @returns {Part} */
export function withoutPython(view) {
  const { connection, clipboard } = view;
  const why = h("span");
  const [undo, redo] = /** @type {const} */ (["undo", "redo"]).map((type) =>
    button(type === "undo" ? "Undo" : "Redo", type, () => connection.send({ type })),
  );
  const copy = button("Copy RLE", "copy", () => clipboard.copy(false));
  const alone = button("Run on its own", "play", () => connection.runLocally(), {
    hint: "Go on without Python, until it answers",
  });
  const element = bar([why], [undo, redo, copy, alone]);

  function update() {
    const { note, isSilent, frame } = connection;
    show(element, note || isSilent);
    if (element.hidden) return;
    setText(why, note || "Python is not answering. It may be busy, or it may have stopped.");
    show(undo, note && (frame.canUndo || frame.canRedo));
    enable(undo, frame.canUndo);
    show(redo, note && frame.canRedo);
    show(copy, view.canExport && (frame.whole || frame.snapshot || note));
    show(alone, isSilent && frame.whole && canStep(connection.setup.rule));
  }
  return { element, update };
}
