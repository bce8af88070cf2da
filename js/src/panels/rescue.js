// The lines that keep a drawing from being lost: the offer of an earlier one, a warning
// that this one is not being kept, and what can still be done when Python is silent or gone.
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
  /** @param {string} label @param {"offerNext" | "restore" | "forget" | "dismiss"} verb
   * @param {Parameters<typeof button>[1]} icon @param {Parameters<typeof button>[3]} options */
  function action(label, verb, icon, options) {
    const act = async (/** @type {MouseEvent | void} */ event) => {
      // The second half of a double click would forget the next drawing too.
      if (verb !== "forget" || (event?.detail ?? 0) < 2) await keeper[verb]();
      view.refresh();
    };
    return button(label, icon, act, options);
  }
  const [picture, text] = [h("div"), h("span")];
  const older = action("Older", "offerNext", null, { hint: "Offer an older drawing" });
  const buttons = [
    action("Restore", "restore", "undo", { hint: "Put it on the board" }),
    older,
    action("Forget", "forget", null, { hint: "Delete it from this browser" }),
    action("Not now", "dismiss", "close", { bare: true }),
  ];
  const element = bar([picture, text], buttons);
  element.classList.add("lw-offer");
  element.ariaLive = "polite";
  /** @type {Drawing | undefined} */
  let shown;

  function update() {
    const offer = connection.setup.editable && !view.holdsNumbers ? keeper.offer : undefined;
    show(element, offer);
    if (!offer) return;
    enable(older, keeper.earlier.length > 1);
    if (offer.id === shown?.id && offer.savedAt === shown.savedAt) return;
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

/** It must be pressed twice, and a double click is one press. @param {View} view */
export function forgetAllButton(view) {
  const label = "Forget all drawings";
  const element = h("button", { type: "button", title: "From every notebook" }, label);
  element.onblur = () => setText(element, label);
  element.onclick = ({ detail }) => {
    if (detail > 1) return;
    if (element.textContent === label) return setText(element, "Sure? Press again");
    view.connection.keeper.forgetAll();
    setText(element, label);
    view.say("This browser has forgotten every drawing.");
  };
  return element;
}

/** @param {View} view @returns {Part} */
export function notKept(view) {
  const { connection, clipboard } = view;
  const text = h("span", { role: "status" });
  const element = bar([text], [button("Download RLE", "download", () => clipboard.download())]);

  function update() {
    // Strokes on numbers stir a running model, and are no drawing to keep.
    const problem = view.holdsNumbers ? "" : connection.keeper.problem;
    show(element, problem);
    setText(text, problem && `This drawing is not being kept, because ${problem}.`);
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
    setText(why, note || "Python is not answering.");
    show(undo, note && (frame.canUndo || frame.canRedo));
    enable(undo, frame.canUndo);
    show(redo, note && frame.canRedo);
    show(copy, view.canExport && (frame.whole || frame.snapshot || note));
    show(alone, isSilent && frame.whole && canStep(connection.setup.rule));
  }
  return { element, update };
}
