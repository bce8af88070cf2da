// The canvases: their sizes, and one repaint.
/** @import {View} from "../view.js" */
/** @import {Camera, Layer, Setup} from "../link/protocol.js" */

import { h, setAttribute, setText } from "../dom.js";
import { gridBox } from "../grid.js";
import { formatNumber, formatValue } from "../text.js";
import { paintMarks, paintObjects } from "./annotations.js";
import { paintBoard } from "./cells.js";
import { Glide } from "./glide.js";
import { Labels } from "./labels.js";
import { paintBrush, paintCursor, paintGhost, paintNeighborhood, paintSelection } from "./marks.js";
import { LEAST_ZOOM, outlineDifferences, paintDifferences, paintOverlay } from "./overlays.js";
import { Surface } from "./surface.js";
import { Ageing, plainTones } from "./tones.js";
import { footprint, Viewport } from "./viewport.js";

const [GAP, NARROWEST_PANE, LEAST_HEIGHT, LARGEST_CELL] = [10, 220, 160, 64]; // CSS pixels
const PLANE_SHAPE = [80, 50];
// Heights in CSS pixels. The page's bars are the notebook's and the widget's own.
const [BROWSER_BARS, PAGE_BARS, LENS, TOUR, CAPTION] = [130, 260, 190, 56, 36];

/** The height at which the whole widget can be seen at once. @param {Setup} setup */
function tallestBoard({ overlay, stops }) {
  const hasLens = overlay === "convolution";
  const bars = PAGE_BARS + (hasLens ? LENS : 0) + (stops?.length ? TOUR : 0);
  // An iframe is often sized to its content, so there the window's outer height is used.
  const height = self === top ? innerHeight : outerHeight - BROWSER_BARS;
  // A finger on the board draws, so on a phone held sideways some page must be left to scroll by.
  const least = Math.min(hasLens ? 230 : 320, Math.max(height / 2, LEAST_HEIGHT));
  return Math.min(Math.max(height - bars, least), 1100);
}

/**
 * The height that a reveal.js slide has left for the boards, or Infinity on any other page.
 * @param {HTMLElement} root @param {HTMLElement} boards
 */
function roomOnSlide(root, boards) {
  const [deck, slide] = [root.closest(".reveal .slides"), root.closest("section")];
  if (!deck || !slide) return Infinity;
  const scale = root.getBoundingClientRect().width / root.offsetWidth; // a deck is scaled to fit
  const above = (root.getBoundingClientRect().top - slide.getBoundingClientRect().top) / scale;
  const bars = root.offsetHeight - boards.offsetHeight;
  return Math.max(deck.clientHeight - above - bars - GAP, LEAST_HEIGHT);
}

/** @param {Layer} above @param {Layer} below @returns {Layer} */
function stacked(above, below) {
  const values = new Uint32Array(above.values.length + below.values.length);
  values.set(above.values);
  values.set(below.values, above.values.length);
  return { ...above, rows: above.rows + below.rows, values };
}

/** One board's canvas. A comparison has several. */
class Pane {
  canvas = h("canvas", { tabIndex: 0, role: "application" });
  caption = h("figcaption");
  element = h("figure", {}, this.canvas);
  ageing = new Ageing();
  labels = new Labels();
  /** @type {{cells: Layer, tones: Layer} | undefined} */
  last;
}

/** Sizes and paints a view's panes. */
export class Canvases {
  element = h("div", { className: "lw-canvases" });
  /** A pane's size in CSS pixels. */
  width = 0;
  height = 0;
  /** The element's own size. */
  room = { width: 0, height: 0 };
  /** @type {Glide | null} */
  #glide = null;
  #view;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    const { panes } = view.connection.setup;
    this.panes = (panes ?? [null]).map(() => new Pane());
    for (const { element, caption } of this.panes) {
      if (panes) element.prepend(caption);
      this.element.append(element);
    }
  }

  get viewport() {
    const { connection, tools } = this.#view;
    const { grid, rule, diagramRows: rows } = connection.setup;
    const diagram = rows ? { rows, above: connection.frame.layers.past?.rows ?? 0 } : undefined;
    const camera = tools.pinnedView ?? connection.expect("camera");
    const through = (/** @type {Camera} */ aim) =>
      new Viewport(aim, grid, rule.hexagonal, this.width, this.height, diagram);
    const aimed = through(camera);
    return this.#glide ? through(this.#glide.towards(aimed.spot)) : aimed;
  }

  /** Make the view travel to wherever the camera is aimed next, rather than jump there. */
  glide() {
    if (this.width && !matchMedia("(prefers-reduced-motion: reduce)").matches)
      this.#glide = new Glide(this.viewport.spot);
  }

  /** A whole board gets a canvas of its own shape, as wide as there is room for. */
  #measure() {
    const { connection, isFullScreen, root } = this.#view;
    const { grid, rule, cellSize } = connection.setup;
    const tall = { ...grid, height: connection.setup.diagramRows ?? grid.height };
    const columns = Math.max(
      Math.min(this.panes.length, Math.floor(this.room.width / NARROWEST_PANE)),
      1,
    );
    const widest = (this.room.width - GAP * (columns - 1)) / columns;
    const rows = Math.ceil(this.panes.length / columns);
    const eachOf = (/** @type {number} */ height) =>
      height / rows - (this.panes.length > 1 ? CAPTION : 0);
    const tallest = isFullScreen
      ? eachOf(this.room.height)
      : Math.min(tallestBoard(connection.setup), eachOf(roomOnSlide(root, this.element)));
    const [across, down] = grid.infinite ? PLANE_SHAPE : footprint(gridBox(tall), rule.hexagonal);
    const natural = Math.min(tallest / down, isFullScreen ? Infinity : LARGEST_CELL);
    const wanted = !grid.infinite && cellSize && !isFullScreen ? cellSize : natural;
    const zoom = Math.min(widest / across, wanted);
    const isWhole = !grid.infinite && !connection.expect("camera") && !this.#glide;
    const fills = !isWhole && (isFullScreen || grid.infinite || !cellSize);
    const snapped = (/** @type {number} */ length) =>
      Math.max(Math.floor(length * devicePixelRatio + 0.01), 1) / devicePixelRatio;
    this.width = snapped(fills ? widest : Math.max(across * zoom, 8));
    const least = isWhole ? 8 : isFullScreen ? tallest : LEAST_HEIGHT;
    this.height = snapped(Math.max(down * zoom, least));
  }

  /** @param {string[]} palette */
  paint(palette) {
    if (!this.room.width) return;
    if (this.#glide?.isOver) this.#glide = null;
    if (this.#glide) this.#view.refresh();
    this.#measure();
    const { connection, tools, explains } = this.#view;
    const { setup, frame, ink } = connection;
    const { viewport } = this;
    const overlay = ink.some(({ veil }) => veil) ? null : setup.overlay;
    this.panes.forEach((pane, i) => {
      const layer = (/** @type {string} */ name) => frame.layers[i ? `${name}@${i}` : name];
      const [cells, differs] = [/** @type {Layer} */ (layer("cells")), layer("differs")];
      const rule = setup.panes?.[i].rule ?? setup.rule;
      if (pane.last?.cells !== cells) {
        const past = layer("past");
        const tones = past
          ? plainTones(stacked(past, cells), rule)
          : pane.ageing.tones(cells, layer("before"), frame.generation, rule, explains);
        pane.last = { cells, tones };
      }
      this.#fit(pane.canvas);
      const own = setup.panes?.[i].palettes?.[Number(this.#view.isDark)];
      const surface = new Surface(pane.canvas, viewport, own ?? palette);
      paintBoard(surface, pane.last.tones, ink, rule);
      if (differs) {
        if (this.#view.comparesStates) outlineDifferences(surface, differs);
        else paintDifferences(surface, differs, cells);
      }
      if (overlay) paintOverlay(surface, overlay, frame, pane.last.tones);
      const hasNames = overlay === "objects" && viewport.zoom >= LEAST_ZOOM.objects;
      const objects = hasNames ? paintObjects(surface, frame) : [];
      const marks = paintMarks(surface, setup.marks ?? [], frame.generation);
      pane.labels.paint(
        surface,
        pane.last.tones,
        [...marks, ...objects],
        explains ? frame.layers.counts : undefined,
      );
      const [selection, ghost, cell] = [tools.selection, tools.ghost, tools.pointedCell];
      if (selection) paintSelection(surface, selection);
      if (ghost) paintGhost(surface, ghost);
      else if (cell && explains && !cell.ago) paintNeighborhood(surface, cell, rule);
      const radius = tools.name === "draw" ? tools.brush.radius : 0;
      if (cell && radius) paintBrush(surface, cell, radius);
      const isPointing = explains || setup.hearsClicks || (tools.name === "draw" && !radius);
      if (cell && (tools.cursor || (!ghost && isPointing))) {
        paintCursor(surface, cell, !!tools.cursor || explains);
      }
      this.#describe(pane, i);
    });
  }

  /** @param {HTMLCanvasElement} canvas */
  #fit(canvas) {
    const [width, height] = [this.width, this.height].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (canvas.width === width && canvas.height === height && canvas.style.width) return;
    Object.assign(canvas, { width, height });
    Object.assign(canvas.style, { width: `${this.width}px`, height: `${this.height}px` });
    this.#view.reportSize();
  }

  /** @param {Pane} pane @param {number} i */
  #describe(pane, i) {
    const { setup, frame } = this.#view.connection;
    const label = setup.panes?.[i].label;
    setAttribute(pane.canvas, "aria-label", `${label ?? "Life board"}. Press ? for the keys.`);
    if (label === undefined) return;
    const [mean, alive] = [frame.means?.[i], BigInt(frame.populations?.[i] ?? 0)];
    const { rule } = setup.panes?.[i] ?? setup;
    const size =
      typeof mean === "number" ? `mean ${formatValue(mean, rule)}` : `${formatNumber(alive)} alive`;
    const facts = [label, size];
    const differing = frame.differing?.[i];
    if (i && typeof differing === "number") facts.push(`${formatNumber(differing)} different`);
    setText(pane.caption, facts.join(" · "));
    pane.caption.style.width = `${this.width}px`;
  }
}
