// Errors, offers, and the note that there is no kernel.
/** @import {Part, View} from "../view.js" */
import { button, h, setText, show } from "../dom.js";

/** @param {View} view */
function aloneText({ connection: { standalone, hadKernel } }) {
  const state = standalone?.canRun
    ? "This board is running on its own, without Python."
    : "This is a still picture: the board needs Python to run.";
  return hadKernel ? `The kernel is gone. ${state}` : state;
}

/** @param {View} view @returns {Part} */
export function notices(view) {
  const { connection } = view;
  const current = () => view.notice?.notice ?? connection.expect("notice");
  const dismiss = () => {
    if (view.notice) view.notify(null);
    else connection.send({ type: "dismiss" }, { notice: null });
    view.focusBoard();
  };
  const offer = button("", null, () => {
    const accept = current()?.accept;
    dismiss();
    if (accept) connection.send(accept);
  });
  offer.removeAttribute("aria-label");
  const text = h("span");
  const toCopy = h("textarea", { readOnly: true, rows: 3, "aria-label": "Text to copy" });
  toCopy.onfocus = () => toCopy.select();
  const close = button("Dismiss", "close", dismiss, { bare: true });
  const bar = h("div", { className: "lw-notice" }, text, offer, close, toCopy);
  const why = h("span");
  const copy = button("Copy RLE", "copy", () => view.clipboard.copy(false));
  const alone = h("div", { className: "lw-notice lw-quiet" }, why, copy);

  function update() {
    const notice = current();
    show(bar, notice);
    bar.classList.toggle("lw-error", !!notice?.is_error);
    setText(text, notice?.text ?? "");
    show(offer, notice?.offer);
    setText(offer, notice?.offer ?? "");
    show(toCopy, view.notice?.toCopy);
    setText(toCopy, view.notice?.toCopy ?? "");
    show(alone, connection.standalone);
    setText(why, connection.standalone ? aloneText(view) : "");
    show(copy, view.canExport);
  }
  return { element: h("div", { "aria-live": "polite" }, bar, alone), update };
}
