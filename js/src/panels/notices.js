// Errors and offers.
/** @import {Part, View} from "../view.js" */
import { button, h, setText, show } from "../dom.js";
import { withoutPython } from "./rescue.js";

/** @param {View} view @returns {Part} */
export function notices(view) {
  const { connection, tools } = view;
  const current = () => {
    const kernels = connection.expect("notice");
    return view.notice?.notice ?? (kernels?.is_error ? kernels : (tools.ruleOffer ?? kernels));
  };
  const dismiss = () => {
    if (view.notice) view.notify(null);
    else if (tools.held && current() !== connection.expect("notice")) tools.held.keepsRule = true;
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
  const rescue = withoutPython(view);

  let lastId = connection.frame.notice?.id;

  function update() {
    const id = connection.frame.notice?.id;
    if (id && id !== lastId) view.notice = null;
    if (view.notice?.notice.applies?.() === false) view.notice = null;
    lastId = id;
    const notice = current();
    const isNew = notice && notice.text !== text.textContent;
    show(bar, notice);
    bar.classList.toggle("lw-error", !!notice?.is_error);
    setText(text, notice?.text ?? "");
    show(offer, notice?.offer);
    setText(offer, notice?.offer ?? "");
    show(toCopy, view.notice?.toCopy);
    setText(toCopy, view.notice?.toCopy ?? "");
    const hadRescue = !rescue.element.hidden;
    rescue.update();
    // Scroll to a notice that answers what the user just did: it may be below the window.
    const isAnswer = isNew && (notice.is_error || !view.actions.isRunning);
    if (isAnswer && view.root.matches(":focus-within")) bar.scrollIntoView({ block: "nearest" });
    // Likewise to the news that Python is gone, but never while a stroke is being drawn.
    if (!hadRescue && !rescue.element.hidden && view.root.matches(":focus-within:not(:active)")) {
      rescue.element.scrollIntoView({ block: "nearest" });
    }
  }
  return { element: h("div", { "aria-live": "polite" }, bar, rescue.element), update };
}
