// The Edit tab: tools, undo, the selection, and patterns in and out.
/** @import {Part, View} from "../view.js" */
import { button, enable, field, group, h, setAttribute, show } from "../dom.js";
import { brushControls } from "./brush.js";
import { forgetAllButton } from "./rescue.js";
import { turnButtons } from "./stamp.js";

/** The Paste button, and a box to paste into where the page may not read the clipboard. @param {View} view */
function pasting({ clipboard }) {
  const text = h("textarea", { rows: 3, spellcheck: false });
  const use = button("Use this pattern", null, () => {
    clipboard.open(new Blob([text.value]));
    [text.value, box.hidden] = ["", true];
  });
  const box = h(
    "div",
    { hidden: true },
    field("The browser keeps the clipboard from this page. Paste here:", text),
    use,
  );
  async function paste() {
    try {
      clipboard.open(new Blob([await navigator.clipboard.readText()]));
    } catch {
      box.hidden = false;
      text.focus();
    }
  }
  return [button("Paste", "paste", paste, { hint: "Paste a pattern (Ctrl+V)" }), box];
}

/** @param {View} view @returns {Part} */
export function editTab(view) {
  const { tools, connection, clipboard } = view;
  const send = (/** @type {"undo" | "redo" | "erase" | "fill"} */ type) => () =>
    connection.send({ type });
  const choices = {
    draw: button("Draw", "draw", () => tools.choose("draw"), { hint: "Draw and erase (D)" }),
    pan: button("Pan", "pan", () => tools.choose("pan"), {
      hint: "Drag the view (P, or Shift-drag)",
    }),
    select: button("Select", "select", () => tools.choose("select"), {
      hint: "Drag a box round some cells (S)",
    }),
  };
  const brush = brushControls(view);
  const [undo, redo] = [button("Undo", "undo", send("undo")), button("Redo", "redo", send("redo"))];
  const turns = turnButtons(view);
  const cutAndCopy = [
    button("Cut", "cut", () => clipboard.cut()),
    button("Copy", "copy", () => tools.selection && clipboard.copy(true)),
  ];
  const asRle = [
    button("Download RLE", "download", () => clipboard.download()),
    button("Copy RLE", "copy", () => clipboard.copy(false)),
  ];
  const onSelection = [
    ...cutAndCopy,
    button("Erase", "erase", send("erase"), { hint: "Clear the selection (Delete)" }),
    button("Fill", "random", send("fill"), { hint: "Fill the selection at random" }),
  ];
  const chooser = h("input", { type: "file", hidden: true });
  chooser.onchange = async () => {
    if (chooser.files?.[0]) await clipboard.open(chooser.files[0]);
    chooser.value = "";
  };
  const earlier = button("Earlier drawings", null, () => {
    connection.keeper.offerNext();
    view.refresh();
  });
  const forgetAll = forgetAllButton(view);
  const [paste, pasteBox] = pasting(view);
  const files = group(
    "In and out",
    paste,
    button("Open file", "open", () => chooser.click(), { hint: "Or drop a file on the board" }),
    ...asRle,
    button("Copy as Python", "code", () => clipboard.copyAsPython()),
    earlier,
    forgetAll,
    chooser,
  );
  const selection = group("Selection", ...onSelection);
  for (const each of [files, selection]) each.classList.add("lw-pairs");
  const turnRow = h("div", { className: "lw-row" }, ...turns);
  selection.append(turnRow);
  const tool = group("Tool", ...Object.values(choices));
  const element = h(
    "div",
    {},
    tool,
    brush.element,
    group("History", undo, redo),
    selection,
    files,
    pasteBox,
  );

  function update() {
    for (const [name, choice] of Object.entries(choices))
      setAttribute(choice, "aria-pressed", tools.name === name);
    brush.update();
    for (const each of [...cutAndCopy, ...asRle, turnRow]) show(each, !view.holdsNumbers);
    show(earlier, connection.keeper.earlier.length);
    enable(undo, connection.frame.canUndo || connection.isEditing);
    enable(redo, connection.frame.canRedo || connection.isSending("undo"));
    for (const each of [...onSelection, ...turns]) enable(each, tools.selection);
  }
  return { element, update };
}
