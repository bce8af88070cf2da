// One appearance of a widget on the page. Views of one model share a connection.
/** @import {Connection, Viewer} from "./connection.js" */
/** @import {Notice} from "./protocol.js" */
import { Actions } from "./actions.js";
import { h, setAttribute } from "./dom.js";
import { lens } from "./panels/lens.js";
import { notices } from "./panels/notices.js";
import { Panel } from "./panels/panel.js";
import { status } from "./panels/status.js";
import { timeline } from "./panels/timeline.js";
import { toolbar } from "./panels/toolbar.js";
import { Stage } from "./stage.js";
import { isHostDark, lightness, onThemeChange } from "./theme.js";
import { BACKGROUND, DEATH } from "./tones.js";
import { Clipboard } from "./tools/clipboard.js";
import { listenToKeys } from "./tools/keys.js";
import { listenToPointer } from "./tools/pointer.js";
import { Tools } from "./tools/tools.js";

/** @typedef {{element: HTMLElement, update: () => void}} Part */

const SAYING_MS = 3000;

export class View {
  root = h("div", { className: "life-widget", role: "group", "aria-label": "Game of Life" });
  /** A notice of this view's own, until the kernel has a new one. @type {{notice: Notice, toCopy?: string} | null} */
  notice = null;
  /** A passing word for the status line. */
  saying = "";
  /** @type {Viewer} */
  #viewer = { isVisible: false, width: 0, height: 0, dark: false };
  #isQueued = false;
  #host;
  /** @type {Part[]} */
  #parts;

  /** @param {Connection} connection @param {HTMLElement} host @param {AbortSignal} signal */
  constructor(connection, host, signal) {
    this.#host = host;
    this.connection = connection;
    /** @type {Actions} */
    this.actions = new Actions(this);
    /** @type {Tools} */
    this.tools = new Tools(this);
    /** @type {Stage} */
    this.stage = new Stage(this);
    /** @type {Clipboard} */
    this.clipboard = new Clipboard(this, signal);
    /** @type {Panel} */
    this.panel = new Panel(this);
    const [bar, ...below] = [toolbar, lens, timeline, status, notices].map((make) => make(this));
    this.#parts = [bar, ...below, this.panel];
    const main = h(
      "div",
      { className: "lw-main" },
      this.stage.element,
      ...below.map((part) => part.element),
    );
    this.root.append(bar.element, h("div", { className: "lw-body" }, main, this.panel.element));
    host.append(this.root);

    for (const { canvas } of this.stage.panes) listenToPointer(this, canvas, signal);
    listenToKeys(this, signal);
    this.#observe(signal);
    this.#update();
  }

  /** @param {AbortSignal} signal */
  #observe(signal) {
    const { connection, stage, root } = this;
    const review = () => {
      this.#viewer.dark = isHostDark(this.#host);
      connection.reviewViewers();
      this.refresh();
    };
    const sizes = new ResizeObserver(([{ contentRect }]) => {
      stage.room = contentRect;
      review();
    });
    const sight = new IntersectionObserver((entries) => {
      this.#viewer.isVisible = entries[entries.length - 1].isIntersecting;
      review();
    });
    sizes.observe(stage.element);
    sight.observe(root);
    connection.viewers.add(this.#viewer);
    connection.addEventListener("change", () => this.refresh(), { signal });
    document.addEventListener("visibilitychange", review, { signal });
    addEventListener("resize", review, { signal });
    onThemeChange(review, signal);
    // Buttons that are off keep their focus, so their clicks must be stopped by hand.
    const swallow = (/** @type {Event} */ event) => {
      if (/** @type {Element} */ (event.target).closest("[aria-disabled=true]"))
        event.stopPropagation();
    };
    root.addEventListener("click", swallow, { signal, capture: true });
    // After a click on mere text, keys would go to the notebook, where X cuts the cell.
    const keepFocus = () => {
      if (!root.matches(":focus-within") && getSelection()?.isCollapsed) this.focusBoard();
    };
    root.addEventListener("click", keepFocus, { signal });
    signal.addEventListener("abort", () => {
      sizes.disconnect();
      sight.disconnect();
      connection.viewers.delete(this.#viewer);
      connection.reviewViewers();
      root.remove();
    });
  }

  /** Whether the teacher has left a control in. @param {string} control */
  has(control) {
    return this.connection.setup.controls.includes(control);
  }

  get canEditWithPython() {
    return this.connection.setup.editable && !this.connection.standalone;
  }

  get canExport() {
    return !this.connection.setup.panes && (this.connection.standalone?.hasCells ?? true);
  }

  /** With no control to bring it back, a bounded board must stay whole in view. */
  get canLookAround() {
    return this.has("zoom") || !this.connection.setup.grid.kind;
  }

  /** Whether the overlay is one of those that show the rule at work. */
  get explains() {
    return ![null, "objects"].includes(this.connection.setup.overlay);
  }

  get isFullScreen() {
    return this.root.matches(":fullscreen");
  }

  reportSize() {
    Object.assign(this.#viewer, { width: this.stage.width, height: this.stage.height });
    this.connection.reviewViewers();
  }

  /** @param {Notice | null} notice @param {string} [toCopy] */
  notify(notice, toCopy) {
    this.notice = notice && { notice, toCopy };
    this.refresh();
  }

  /** @param {string} text */
  say(text) {
    this.saying = text;
    this.refresh();
    setTimeout(() => {
      if (this.saying === text) this.saying = "";
      this.refresh();
    }, SAYING_MS);
  }

  focusBoard() {
    this.stage.panes[0].canvas.focus({ preventScroll: true });
    this.refresh();
  }

  /** Hand the focus back to the notebook cell, or whatever holds the widget. */
  leave() {
    const holder = /** @type {HTMLElement | null} */ (this.root.closest("[tabindex]"));
    for (const { canvas } of this.stage.panes) canvas.blur();
    holder?.focus({ preventScroll: true });
  }

  /** Redraw in the next animation frame. */
  refresh() {
    if (this.#isQueued) return;
    this.#isQueued = true;
    requestAnimationFrame(() => {
      this.#isQueued = false;
      this.#update();
    });
  }

  #update() {
    const { setup, frame } = this.connection;
    const palette = setup.palettes[Number(this.#viewer.dark)];
    const { root } = this;
    // The controls belong to the page, except in full screen, where there is none.
    const isDark = this.isFullScreen ? lightness(palette[BACKGROUND]) < 0.5 : this.#viewer.dark;
    root.classList.toggle("lw-dark", isDark);
    if (this.connection.standalone) this.tools.held = null; // only Python can place a stamp
    root.style.setProperty("--lw-mark", palette[DEATH]);
    setAttribute(
      root,
      "data-tool",
      this.tools.name === "pan" && !this.canLookAround ? "none" : this.tools.name,
    );
    this.stage.paint(palette);
    for (const part of this.#parts) part.update();
    if (this.stage.room.width) setAttribute(root, "data-generation", frame.generation);
  }
}
