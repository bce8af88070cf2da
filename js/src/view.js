// One appearance of a widget on the page. Views of one model share a connection.
/** @import {Connection, Viewer} from "./link/connection.js" */
/** @import {Notice} from "./link/protocol.js" */

import { h, setAttribute } from "./dom.js";
import { Canvases } from "./paint/canvases.js";
import { BACKGROUND, DEATH } from "./paint/tones.js";
import { legend, printout } from "./panels/legend.js";
import { lens } from "./panels/lens.js";
import { notices } from "./panels/notices.js";
import { Panel } from "./panels/panel.js";
import { earlierDrawing, notKept } from "./panels/rescue.js";
import { stampBar } from "./panels/stamp.js";
import { status } from "./panels/status.js";
import { timeline } from "./panels/timeline.js";
import { toolbar } from "./panels/toolbar.js";
import { tour } from "./panels/tour.js";
import { backdropOf, lightness, onThemeChange } from "./theme.js";
import { Actions } from "./tools/actions.js";
import { Clipboard } from "./tools/clipboard.js";
import { listenToKeys } from "./tools/keys.js";
import { listenToPointer } from "./tools/pointer.js";
import { Tools } from "./tools/tools.js";

/** @typedef {{element: HTMLElement, update: () => void}} Part */
/** @typedef {Notice & {applies?: () => boolean}} OwnNotice it goes when `applies` turns false */

const SAYING_MS = 3000;

export class View {
  root = h("div", { className: "life-widget", role: "group", "aria-label": "Game of Life" });
  /** A notice of this view's own, until the kernel has a new one. @type {{notice: OwnNotice, toCopy?: string} | null} */
  notice = null;
  /** Shown in the status line for a few seconds. */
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
    /** @type {Canvases} */
    this.canvases = new Canvases(this);
    /** @type {Clipboard} */
    this.clipboard = new Clipboard(this, signal);
    /** @type {Panel} */
    this.panel = new Panel(this);
    // The offer of a drawing is above the board, whose foot may be below the window.
    const [bar, offer, ...below] = [
      toolbar,
      earlierDrawing,
      stampBar,
      legend,
      lens,
      timeline,
      tour,
      status,
      printout,
      notKept,
      notices,
    ].map((make) => make(this));
    this.#parts = [bar, offer, ...below, this.panel];
    const main = h(
      "div",
      { className: "lw-main" },
      offer.element,
      this.canvases.element,
      ...below.map((part) => part.element),
    );
    this.root.append(bar.element, h("div", { className: "lw-body" }, main, this.panel.element));
    host.append(this.root);

    for (const { canvas } of this.canvases.panes) listenToPointer(this, canvas, signal);
    listenToKeys(this, signal);
    this.#observe(signal);
    this.#update();
  }

  /** @param {AbortSignal} signal */
  #observe(signal) {
    const { connection, canvases, root } = this;
    const review = () => {
      const { dark, isPlain } = backdropOf(this.#host);
      this.#viewer.dark = dark;
      root.classList.toggle("lw-backed", !isPlain);
      connection.reviewViewers();
      this.refresh();
    };
    const sizes = new ResizeObserver(([{ contentRect }]) => {
      canvases.room = contentRect;
      review();
    });
    const sight = new IntersectionObserver((entries) => {
      this.#viewer.isVisible = entries[entries.length - 1].isIntersecting;
      review();
    });
    sizes.observe(canvases.element);
    sight.observe(root);
    connection.viewers.add(this.#viewer);
    // Play draws each frame at once, so that a click lands on the generation that is seen.
    const changed = (/** @type {Event} */ event) =>
      /** @type {CustomEvent} */ (event).detail.isInAnimationFrame
        ? this.#update()
        : this.refresh();
    connection.addEventListener("change", changed, { signal });
    document.addEventListener("visibilitychange", review, { signal });
    addEventListener("resize", review, { signal });
    onThemeChange(review, signal);
    // aria-disabled keeps a button's focus, but unlike `disabled` does not stop its clicks.
    const swallow = (/** @type {Event} */ event) => {
      if (/** @type {Element} */ (event.target).closest("[aria-disabled=true]"))
        event.stopPropagation();
    };
    root.addEventListener("click", swallow, { signal, capture: true });
    // After a click on plain text, keys would go to the notebook, where X cuts the cell.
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

  /** Whether the `controls` option includes a control. @param {string} control */
  has(control) {
    return this.connection.setup.controls.includes(control);
  }

  /** Whether a control that steers play is there, and Python can hear it. @param {string} control */
  canSteer(control) {
    return this.has(control) && !this.connection.isPlayedByCell;
  }

  /** Whether this is a comparison in which a cell's colour tells its state. */
  get comparesStates() {
    return this.connection.setup.panes?.some(({ rule }) => rule.states > 2 || rule.hasColors);
  }

  get canEdit() {
    return this.connection.setup.editable && this.connection.can.edit;
  }

  /** Whether cells hold numbers, which RLE cannot write and a selection cannot carry. */
  get holdsNumbers() {
    return !!this.connection.setup.rule.scale;
  }

  get canExport() {
    return !this.connection.setup.panes && !this.holdsNumbers && this.connection.can.export;
  }

  /** With no control to bring it back, a bounded board must stay whole in view. */
  get canLookAround() {
    return this.has("zoom") || this.connection.setup.grid.infinite;
  }

  /** Whether the overlay is one of those that show the rule at work. */
  get explains() {
    return ![null, "objects"].includes(this.connection.setup.overlay);
  }

  /** Whether the page round the widget is dark. */
  get isDark() {
    return this.#viewer.dark;
  }

  get isFullScreen() {
    return this.root.matches(":fullscreen");
  }

  reportSize() {
    Object.assign(this.#viewer, { width: this.canvases.width, height: this.canvases.height });
    this.connection.reviewViewers();
  }

  /** @param {OwnNotice | null} notice @param {string} [toCopy] */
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
    this.canvases.panes[0].canvas.focus({ preventScroll: true });
    this.refresh();
  }

  /** Hand the focus back to the notebook cell, or whatever holds the widget. */
  leave() {
    const holder = /** @type {HTMLElement | null} */ (this.root.closest("[tabindex]"));
    for (const { canvas } of this.canvases.panes) canvas.blur();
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
    // The controls match the page's theme. In full screen there is no page, so they match the board.
    const isDark = this.isFullScreen ? lightness(palette[BACKGROUND]) < 0.5 : this.#viewer.dark;
    root.classList.toggle("lw-dark", isDark);
    if (!this.connection.can.edit) this.tools.held = null;
    root.style.setProperty("--lw-mark", palette[DEATH]);
    setAttribute(
      root,
      "data-tool",
      this.tools.name === "pan" && !this.canLookAround ? "none" : this.tools.name,
    );
    root.classList.toggle("lw-clickable", !!setup.hearsClicks && this.tools.name === "pan");
    this.canvases.paint(palette);
    const focused = root.querySelector(":focus");
    for (const part of this.#parts) part.update();
    // If the focused control has just gone, keys would go to the notebook, where X cuts the cell.
    if (focused && !focused.getClientRects().length) this.focusBoard();
    if (!this.canvases.room.width) return;
    if (!root.dataset.generation && this.connection.isNew) this.#scrollToFoot();
    setAttribute(root, "data-generation", frame.generation);
  }

  /** A cell that has just been run often leaves the timeline and read-outs below the window. */
  #scrollToFoot() {
    const { root } = this;
    // With the focus in the output, a control there has made this board, and must not move.
    const output = root.closest(".jp-Cell-outputArea:not(:focus-within)");
    const { top } = root.getBoundingClientRect();
    const isFirst = output?.querySelector(".life-widget") === root;
    if (isFirst && top > 0 && top < innerHeight) root.scrollIntoView({ block: "nearest" });
  }
}
