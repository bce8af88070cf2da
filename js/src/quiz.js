// A quiz: one board to read, and one on which to draw what it becomes. The page marks the answer.
/** @import {Model} from "./link/kernel.js" */
/** @import {Cell, Grid, Layer, Rule} from "./link/protocol.js" */
import { button, enable, h, setAttribute, setText, show } from "./dom.js";
import { gridBox, isOnBoard, offsetCell, ontoBoard } from "./grid.js";
import { paintBoard } from "./paint/cells.js";
import { paintCursor, paintNeighborhood } from "./paint/marks.js";
import { Surface } from "./paint/surface.js";
import { BACKGROUND, DEATH, plainTone, plainTones } from "./paint/tones.js";
import { footprint, Viewport } from "./paint/viewport.js";
import { swatch } from "./panels/legend.js";
import { reason, stateName } from "./text.js";
import { backdropOf, onThemeChange } from "./theme.js";

/**
 * @typedef {object} Question each list has an item for every cell, in reading order
 * @property {string} generation the given board's
 * @property {number} ahead
 * @property {number[]} given
 * @property {number[]} last the generation before the answer
 * @property {number[]} counts the neighbours in that generation
 * @property {number[]} expected
 * @property {string} [edges] how they are joined, as a sentence
 * @property {string} python the call that makes this quiz, without its closing bracket
 *
 * @typedef {{quiz: Question, palettes: string[][], grid: Grid, rule: Rule, ruleName: string}} QuizSetup
 */

const [LARGEST_CELL, TALLEST, GAP, NARROWEST_PANE] = [44, 400, 16, 190]; // CSS pixels
const MOST_LISTED = 12;
const [SMALLEST_BADGE, DOT] = [9, 0.32]; // radii: in CSS pixels, and as a share of a cell
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class QuizView {
  root = h("div", { className: "life-widget lw-quiz", role: "group", "aria-label": "Life quiz" });
  #answerCanvas = h("canvas", { tabIndex: 0, role: "application" });
  #givenCanvas = h("canvas", { role: "img" });
  #legend = h("div", { className: "lw-legend", role: "group", "aria-label": "Legend" });
  #verdict = h("div", { role: "status" });
  #reasons = h("ol");
  #spoken = h("div", { className: "lw-unseen", role: "status" });
  /** The cells that were wrong at the last Check. @type {number[]} */
  #wrong = [];
  /** Those of them that have a number, and a reason in the list. @type {number[]} */
  #listed = [];
  /** Earlier answers, for Undo. @type {number[][]} */
  #history = [];
  #undoButton = button("Undo", "undo", () => this.#undo());
  #toCopy = h("textarea", { readOnly: true, hidden: true, "aria-label": "Text to copy" });
  /** @type {Cell | null} */
  #pointed = null;
  /** @type {number[]} */
  #answer;
  #model;
  #setup;

  /** @param {Model} model @param {HTMLElement} host @param {AbortSignal} signal */
  constructor(model, host, signal) {
    /** @type {QuizSetup} */
    const setup = model.get("_setup");
    const { quiz, rule, ruleName } = setup;
    this.#model = model;
    this.#setup = setup;
    const blank = quiz.given.map(() => 0);
    this.#answer = model.get("_answer")?.length ? model.get("_answer") : blank;

    const [now, then] = [0, quiz.ahead].map((n) => BigInt(quiz.generation) + BigInt(n));
    const figure = (/** @type {string} */ title, /** @type {HTMLElement} */ canvas) => {
      canvas.ariaLabel = title;
      return h("figure", {}, h("figcaption", {}, title), canvas);
    };
    const terms = [
      rule.text === "B3/S23" ? "" : ` The rule is ${ruleName}.`,
      quiz.edges ? ` ${quiz.edges}` : "",
    ];
    const task =
      rule.states > 2
        ? `Draw generation ${then}. Each click moves a cell on to its next state.`
        : `Click the cells that are alive in generation ${then}.`;
    this.root.append(
      h("div", {}, task, ...terms),
      h(
        "div",
        { className: "lw-canvases" },
        figure(`Your generation ${then}`, this.#answerCanvas),
        figure(`Generation ${now}`, this.#givenCanvas),
      ),
      rule.states > 2 ? this.#legend : "",
      h(
        "div",
        { className: "lw-toolbar" },
        Object.assign(
          button("Check", "check", () => this.#check()),
          { className: "lw-primary" },
        ),
        button("Clear", "clear", () => this.#change(blank)),
        this.#undoButton,
        button("Copy as Python", "code", () => this.#copy(), { hint: "To hand your answer in" }),
      ),
      this.#verdict, // on a line of its own, so that it moves no button
      this.#toCopy,
      this.#reasons,
      this.#spoken,
    );
    host.append(this.root);
    this.#listen(host, signal);
    this.#say("");
    if (model.get("_is_checked")) this.#mark();
  }

  /** @param {HTMLElement} host @param {AbortSignal} signal */
  #listen(host, signal) {
    const canvas = this.#answerCanvas;
    const point = (/** @type {Cell | null} */ cell) => {
      this.#pointed = cell && isOnBoard(this.#setup.grid, cell) ? cell : null;
      this.#paint();
    };
    const under = (/** @type {MouseEvent} */ event) =>
      this.#viewport.cellAt(event.offsetX, event.offsetY);
    canvas.onpointermove = (event) => point(under(event));
    canvas.onpointerleave = () => point(null);
    canvas.onclick = (event) => {
      point(under(event));
      this.#cycle();
    };
    canvas.onkeydown = (event) => {
      const move = ARROWS[event.key];
      if (event.key.length === 1 && !event.ctrlKey && !event.metaKey) event.stopPropagation();
      if (event.shiftKey || !(move || [" ", "Enter", "x"].includes(event.key))) return;
      event.preventDefault();
      event.stopPropagation();
      const moved = move && this.#pointed && offsetCell(this.#pointed, move[0], move[1]);
      if (move) point(ontoBoard(this.#setup.grid, moved || { row: 0n, col: 0n }));
      else this.#cycle();
      this.#describePointed();
    };
    this.root.onkeydown = (event) => {
      if (event.key !== "z" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      event.stopPropagation();
      this.#undo();
    };
    const review = () => {
      const { dark, isPlain } = backdropOf(host);
      this.root.classList.toggle("lw-dark", dark);
      this.root.classList.toggle("lw-backed", !isPlain);
      const { rule, palettes } = this.#setup;
      const entries = Array.from({ length: rule.states }, (_, state) =>
        h("span", {}, swatch(palettes[+dark][plainTone(state, rule)]), stateName(rule, state)),
      );
      this.#legend.replaceChildren(...entries);
      this.#explain();
    };
    const sizes = new ResizeObserver(() => requestAnimationFrame(review));
    sizes.observe(this.root);
    onThemeChange(review, signal);
    signal.addEventListener("abort", () => {
      sizes.disconnect();
      this.root.remove();
    });
  }

  /** @param {Cell} cell */
  #indexOf({ row, col }) {
    return Number(row) * this.#setup.grid.width + Number(col);
  }

  /** @param {number} index @returns {Cell} */
  #cellAt(index) {
    const { width } = this.#setup.grid;
    return { row: BigInt(Math.floor(index / width)), col: BigInt(index % width) };
  }

  #describePointed() {
    if (!this.#pointed) return;
    const [{ quiz, rule }, index] = [this.#setup, this.#indexOf(this.#pointed)];
    const [was, is] = [quiz.given[index], this.#answer[index]].map((s) => stateName(rule, s));
    const { row, col } = this.#pointed;
    setText(this.#spoken, `Row ${row}, column ${col}: was ${was}, and you have it ${is}.`);
  }

  /** Move the cell that is pointed at on to its next state. */
  #cycle() {
    if (!this.#pointed) return;
    const index = this.#indexOf(this.#pointed);
    this.#change(this.#answer.with(index, (this.#answer[index] + 1) % this.#setup.rule.states));
  }

  /** @param {number[]} answer */
  #change(answer) {
    if (`${answer}` === `${this.#answer}`) return;
    this.#history.push(this.#answer);
    this.#show(answer);
  }

  #undo() {
    const answer = this.#history.pop();
    if (answer) this.#show(answer);
  }

  /** A wrong cell keeps its mark until it is changed. @param {number[]} answer */
  #show(answer) {
    this.#wrong = this.#wrong.filter((index) => answer[index] === this.#answer[index]);
    this.#answer = answer;
    this.#say("");
    this.#tell("answer");
  }

  #check() {
    this.#mark();
    this.#tell("check");
  }

  /** @param {"answer" | "check"} type */
  #tell(type) {
    try {
      this.#model.send({ type, answer: this.#answer });
    } catch {
      // The kernel has gone. The marking needs none.
    }
  }

  async #copy() {
    const { quiz, grid } = this.#setup;
    const rows = Array.from({ length: grid.height }, (_, row) =>
      this.#answer.slice(row * grid.width, (row + 1) * grid.width).join(", "),
    );
    const code = `${quiz.python}, answer=[\n    [${rows.join("],\n    [")}],\n])`;
    try {
      await navigator.clipboard.writeText(code);
      this.#say("Copied. Paste it over quiz(…) in the cell, to keep your answer.");
    } catch {
      this.#say("The browser would not copy this. Copy it from here:");
      Object.assign(this.#toCopy, { value: code, hidden: false }).select();
    }
  }

  #mark() {
    const { expected } = this.#setup.quiz;
    this.#wrong = [...expected.keys()].filter((index) => expected[index] !== this.#answer[index]);
    const { length } = this.#wrong;
    const wrong = `Not yet: ${length} ${length === 1 ? "cell is" : "cells are"} wrong.`;
    this.#say(length ? wrong : "✓ Correct!", length ? "lw-wrong" : "lw-right");
  }

  /** @param {string} text */
  #say(text, className = "") {
    setText(this.#verdict, text);
    this.#verdict.className = className;
    show(this.#toCopy, false);
    enable(this.#undoButton, this.#history.length);
    this.#explain();
  }

  /** List the reasons of the first few wrong cells whose numbers do not overlap. */
  #explain() {
    this.#listed = [];
    for (const index of this.#wrong) {
      const isCrowded = this.#listed.some((other) => this.#isNear(other, this.#cellAt(index)));
      if (this.#listed.length < MOST_LISTED && !isCrowded) this.#listed.push(index);
    }
    const items = this.#listed.map((index) => h("li", {}, this.#why(index)));
    const more = this.#wrong.length - items.length;
    const rest = `${more} more. Point at one to see why.`;
    this.#reasons.replaceChildren(...items, more ? h("li", { className: "lw-rest" }, rest) : "");
    show(this.#reasons, items.length);
    this.#paint();
  }

  /** Whether a cell's number would come close to another cell. @param {number} index @param {Cell} other */
  #isNear(index, other) {
    const { row, col } = this.#cellAt(index);
    const cells = Math.hypot(Number(other.row - row), Number(other.col - col));
    return cells * this.#viewport.zoom < SMALLEST_BADGE / DOT;
  }

  /** @param {number} index */
  #why(index) {
    const [{ quiz, rule }, { row, col }] = [this.#setup, this.#cellAt(index)];
    const before = BigInt(quiz.generation) + BigInt(quiz.ahead - 1);
    const when = quiz.ahead > 1 ? `, in generation ${before},` : "";
    const why = reason(rule, quiz.last[index], quiz.counts[index], quiz.expected[index]);
    return `Row ${row}, column ${col}${when} ${why}.`;
  }

  get #viewport() {
    const { grid, rule } = this.#setup;
    const [across, down] = footprint(gridBox(grid), rule.hexagonal);
    const room = this.root.clientWidth - GAP;
    const widest = room < 2 * NARROWEST_PANE + GAP ? room : (room - GAP) / 2;
    const zoom = Math.min(widest / across, TALLEST / down, LARGEST_CELL);
    const [width, height] = [across, down].map((side) => Math.max(Math.floor(side * zoom), 1));
    return new Viewport(null, grid, rule.hexagonal, width, height);
  }

  #paint() {
    if (!this.root.clientWidth) return;
    const [{ quiz, rule }, pointed] = [this.#setup, this.#pointed];
    const given = this.#drawn(this.#givenCanvas, quiz.given);
    const answer = this.#drawn(this.#answerCanvas, this.#answer);
    const isSmall = answer.size * DOT < SMALLEST_BADGE * answer.ratio;
    for (const surface of [given, answer])
      for (const index of this.#wrong) paintBadge(surface, this.#cellAt(index), "×");
    // Beside a small cell a number hides the neighbours, so the given board has none,
    // and it gives way to the pointer.
    for (const surface of isSmall ? [answer] : [given, answer])
      for (const [i, index] of this.#listed.entries())
        if (!(isSmall && pointed && this.#isNear(index, pointed)))
          paintBadge(surface, this.#cellAt(index), `${i + 1}`, isSmall);
    if (pointed) paintNeighborhood(given, pointed, rule);
    if (pointed) for (const surface of [given, answer]) paintCursor(surface, pointed, false);
    const index = pointed ? this.#indexOf(pointed) : -1;
    this.#answerCanvas.title = this.#wrong.includes(index) ? this.#why(index) : "";
    setAttribute(this.root, "data-generation", quiz.generation);
  }

  /** @param {HTMLCanvasElement} canvas @param {number[]} states */
  #drawn(canvas, states) {
    const [{ grid, rule, palettes }, viewport] = [this.#setup, this.#viewport];
    const { width, height } = viewport;
    Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    const surface = new Surface(canvas, viewport, palettes[+this.root.matches(".lw-dark")]);
    const values = Uint8Array.from(states);
    /** @type {Layer} */
    const cells = { top: 0n, left: 0n, rows: grid.height, cols: grid.width, shift: 0, values };
    paintBoard(surface, plainTones(cells, rule), [], rule);
    return surface;
  }
}

/**
 * The mark of a wrong cell. One that is `beside` the cell is as large as its number needs.
 * @param {Surface} surface @param {Cell} cell @param {string} text
 */
function paintBadge(surface, cell, text, beside = false) {
  const [{ context, size, ratio }, badge] = [surface, new Path2D()];
  const radius = beside ? SMALLEST_BADGE * ratio : size * DOT;
  const shift = beside ? 0.75 * radius + size / 6 : 0;
  // Up and to the left, unless the canvas ends there.
  const [x, y] = surface
    .point(cell, 0.5, 0.5)
    .map((at) => at + (at < shift + radius ? shift : -shift));
  badge.arc(x, y, radius, 0, 2 * Math.PI);
  surface.fill(badge, DEATH);
  const font = `600 ${radius * 1.3}px system-ui, sans-serif`;
  Object.assign(context, { font, textAlign: "center", fillStyle: surface.palette[BACKGROUND] });
  context.fillText(text, x, y + radius * 0.45);
}
