// Patterns in and out: the clipboard, files and drops. Only the kernel reads them.
/** @import {View} from "../view.js" */
import { h } from "../dom.js";
import { snapshotOnScreen } from "../sim/drawing.js";
import { toRle } from "../sim/rle.js";

const PIECE = 4 * 2 ** 20; // bytes: a websocket message may hold 10 MB

export class Clipboard {
  #view;
  #isMiddleClick = false;

  /** @param {View} view @param {AbortSignal} signal */
  constructor(view, signal) {
    this.#view = view;
    const { root } = view;
    // The browser aims a paste at the text selection, which may be anywhere on the page.
    document.addEventListener("paste", (event) => this.#onPaste(event), { signal, capture: true });
    // On Linux, releasing the middle button pastes. Over the board it only ends a pan.
    const noteMiddleButton = (/** @type {PointerEvent} */ event) => {
      this.#isMiddleClick = event.button === 1;
      setTimeout(() => {
        this.#isMiddleClick = false;
      });
    };
    root.addEventListener("pointerup", noteMiddleButton, { signal });
    for (const type of /** @type {const} */ (["dragenter", "dragover", "dragleave", "drop"])) {
      root.addEventListener(type, (event) => this.#onDrag(event), { signal });
    }
  }

  /** @param {ClipboardEvent} event */
  #onPaste(event) {
    const focused = this.#view.root.querySelector(":focus");
    if (!focused || focused.matches("textarea, input:not([type=range])")) return;
    event.preventDefault();
    event.stopPropagation();
    if (!this.#isMiddleClick) this.#receive(event.clipboardData);
  }

  /** @param {DragEvent} event */
  #onDrag(event) {
    if (!this.#view.canEdit) return;
    event.preventDefault();
    event.stopPropagation();
    this.#view.root.classList.toggle("lw-dropping", ["dragenter", "dragover"].includes(event.type));
    if (event.type === "drop") this.#receive(event.dataTransfer);
  }

  /** @param {DataTransfer | null} data */
  async #receive(data) {
    if (!data || !this.#view.canEdit) return;
    const text = data.getData("text/plain");
    const files = [...data.files]; // perhaps a pattern and its rule file
    const isText = !files[0] || (text && files[0].type.startsWith("image/"));
    for (const file of isText ? [new Blob([text])] : files) await this.open(file);
  }

  /** @param {Blob & {name?: string}} file */
  async open(file) {
    const view = this.#view;
    let offset = 0;
    let reply;
    do {
      const piece = await file
        .slice(offset, offset + PIECE)
        .arrayBuffer()
        .catch(() => null);
      if (!piece)
        return view.notify({ text: "That cannot be read. Is it a folder?", is_error: true });
      const { size, name } = file;
      reply = await view.connection.request({ type: "upload", offset, size, name }, [piece]);
      offset += PIECE;
    } while (reply && offset < file.size);
    if (reply?.source) view.tools.pickUp(reply);
    view.focusBoard();
  }

  /** @param {{format?: "python", selected?: boolean, cut?: boolean}} what @returns {Promise<string | null>} */
  async #export(what) {
    const { connection } = this.#view;
    const mayGoAlone = connection.isSilent && !what.format && !what.cut;
    const snapshot = mayGoAlone && snapshotOnScreen(connection);
    if (snapshot) return toRle(snapshot, connection.setup.grid);
    return connection.request({ type: "export", format: "rle", ...what });
  }

  /** @param {string} verb */
  #wrote(verb) {
    const hasRule = this.#view.connection.setup.ruleInFiles;
    return `${verb} as RLE${hasRule ? "" : ", without the rule: RLE cannot hold it"}.`;
  }

  /** @param {boolean} selected whether a selection, if there is one, is all that is wanted */
  copy(selected) {
    return this.#write(this.#export({ selected }), this.#wrote("Copied"));
  }

  cut() {
    if (this.#view.tools.selection)
      this.#write(this.#export({ selected: true, cut: true }), this.#wrote("Cut"));
  }

  copyAsPython() {
    return this.#write(
      this.#export({ format: "python" }),
      "Copied. Paste it into a cell to rebuild this board.",
    );
  }

  /** @param {Promise<string | null>} answer @param {string} done */
  async #write(answer, done) {
    // Safari allows a write only during the click, so hand it the promise of the text.
    const blob = answer.then((text) =>
      text ? new Blob([text], { type: "text/plain" }) : Promise.reject(),
    );
    blob.catch(() => {});
    try {
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
      const comment = / {2}# (.*)$/.exec((await answer) ?? "")?.[1]; // what the Python code lacks
      this.#view.say(comment ? `Copied. ${comment}` : done);
    } catch {
      const text = await answer;
      if (text)
        this.#view.notify({ text: "The browser would not copy this. Copy it from here:" }, text);
    }
  }

  async download() {
    const text = await this.#export({});
    if (!text) return;
    const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
    h("a", { href, download: "pattern.rle" }).click();
    this.#view.say(this.#wrote("Downloaded"));
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
