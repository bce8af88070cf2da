// The current tool: what a press, a drag and a release do to the cells.
/** @import {View} from "../view.js" */
/** @import {Box, Brush, Cell, Layer, Message, Notice, Spot, Stamp, Turn} from "../link/protocol.js" */
/** @import {Ghost} from "../paint/marks.js" */
import * as grids from "../grid.js";
import { valueAt } from "../link/protocol.js";
import { liveBox } from "../sim/engine.js";
import { formatNumber } from "../text.js";

/** @typedef {{move?: (cell: Cell) => void, release?: () => void}} Gesture */

const LEAST_ZOOM_TO_DRAW = 0.02; // below it, one pixel covers too many cells to pick one
/** @type {Brush} */
const PLAIN_BRUSH = { value: [1], radius: 0 };
let strokes = 0;

export class Tools {
  /** The cell under the pointer. @type {Cell | null} */
  hover = null;
  /** The keyboard's cell. @type {Cell | null} */
  cursor = null;
  /**
   * `chosen` is the stamp as it was picked up, before any change of phase.
   * @type {{stamp: Stamp, chosen: Stamp, turn: Turn, keepsRule?: boolean} | null}
   */
  held = null;
  /** The camera, held still while the pointer is down, or Follow would move it. @type {Spot | null} */
  pinnedView = null;
  isPressed = false;
  #name = "draw";
  /** The selected cells while they are being dragged. @type {Ghost | null} */
  #lifted = null;
  #isCarrying = false;
  #phasing = Promise.resolve();
  /** The first corner of a selection made with keys. @type {Cell | null} */
  #anchor = null;
  #view;
  #connection;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    this.#connection = view.connection;
  }

  get name() {
    if (this.held) return "stamp";
    const isUsable = this.#name !== "select" || this.#connection.can.edit;
    return this.#connection.setup.editable ? (isUsable ? this.#name : "draw") : "pan";
  }

  /** @param {string} name */
  choose(name) {
    [this.#name, this.held, this.#anchor] = [name, null, null];
    if (name === "draw") this.select(null);
    this.#view.refresh();
  }

  get #grid() {
    return this.#connection.setup.grid;
  }

  get brush() {
    return this.#connection.expect("brush") ?? PLAIN_BRUSH;
  }

  /** @param {{value?: number[], radius?: number}} change */
  setBrush(change) {
    this.#connection.stream({ type: "brush", ...change }, { brush: { ...this.brush, ...change } });
  }

  /** The state that the brush paints, or the shade of its number. */
  get #brushState() {
    const [{ scale, states }, { value, shade }] = [this.#connection.setup.rule, this.brush];
    const share = scale && (value[0] - scale[0]) / (scale[1] - scale[0]);
    const state = shade ?? (share === undefined ? value[0] : Math.round(share * (states - 1)));
    return Math.min(Math.max(state, 0), states - 1);
  }

  /** Tell Python's `on_click`, after whatever the tool has done. @param {Cell} cell */
  reportClick({ row, col }) {
    if (this.#connection.setup.hearsClicks && grids.isOnBoard(this.#grid, { row, col }))
      this.#connection.send({ type: "click", row, col });
  }

  get pointedCell() {
    const cell = this.cursor ?? this.hover;
    return cell && grids.isOnBoard(this.#grid, cell) ? cell : null;
  }

  /** What is drawn as selected. The kernel hears of it before any command that follows. */
  get selection() {
    return this.#connection.expect("selection");
  }

  /** @param {Box | null} box @param {Cell | null} anchor the corner that the cursor stretches it from */
  select(box, anchor = null) {
    this.#anchor = anchor;
    if (box || this.selection) this.#connection.stream({ type: "select", box }, { selection: box });
  }

  /** Move the keyboard's cell, and with it a selection that is being marked. @param {Cell} cell */
  moveCursor(cell) {
    const anchor = this.cursor && this.selection && this.#anchor;
    this.cursor = cell;
    this.#anchor = null;
    if (anchor) this.select(grids.spanning(anchor, cell), anchor);
  }

  /** Select the live cells, or all of a blank board. The kernel corrects the page's guess. */
  selectAll() {
    this.choose("select");
    const { frame, ink } = this.#connection;
    const drawn = ink.flatMap(({ cells, state }) => (state ? grids.cellBoxes(cells) : []));
    const seen = [liveBox(/** @type {Layer} */ (frame.layers.cells)), ...drawn];
    const { viewport } = this.#view.canvases;
    const unseen = frame.population ? viewport.visible() : null;
    const selection =
      grids.boxRound(seen) ?? (this.#grid.infinite ? unseen : grids.gridBox(this.#grid));
    this.#connection.send({ type: "select", all: true }, { selection });
  }

  /** @param {Stamp} stamp */
  pickUp(stamp) {
    const [rows, cols] = [BigInt(stamp.rows), BigInt(stamp.cols)];
    const isTooLarge = () => {
      const { infinite, width, height } = this.#grid;
      return !infinite && (rows > height || cols > width) && (rows > width || cols > height);
    };
    if (isTooLarge()) {
      const text = `${stamp.name} is ${formatNumber(cols)} wide and ${formatNumber(rows)} high, which does not fit this board.`;
      /** @type {Message} */
      const accept = { type: "open", source: stamp.source };
      this.putDown();
      return this.#view.notify({
        text,
        offer: "Open it on a larger board",
        accept,
        applies: isTooLarge,
      });
    }
    this.select(null);
    this.held = { stamp, chosen: stamp, turn: grids.TURNS.none };
    this.#view.notify(null);
    // On a phone the list of patterns is below the board, which may have scrolled away.
    this.#view.canvases.element.scrollIntoView({ block: "nearest" });
  }

  /** Run the stamp in hand on by a generation. Quick presses wait their turn, so none is lost. */
  nextPhase() {
    const { held } = this;
    if (!held) return;
    this.#phasing = this.#phasing.then(async () => {
      const later = await this.#connection.request({ type: "phase", source: held.stamp.source });
      held.stamp = later ?? held.stamp;
      this.#view.refresh();
    });
  }

  putDown() {
    this.held = null;
    this.#view.refresh();
  }

  /** An offer to change the rule, while the held stamp is for another one. @returns {Notice | null} */
  get ruleOffer() {
    const { rule, ruleName, namedRules = {} } = this.#connection.setup;
    const { stamp, keepsRule } = this.held ?? {};
    if (!stamp?.rule || keepsRule || stamp.rule === rule.text || rule.isFunction) return null;
    const name =
      Object.keys(namedRules).find((key) => namedRules[key] === stamp.rule) ?? stamp.rule;
    /** @type {Message} */
    const accept = { type: "set", name: "rule", value: stamp.rule };
    const text = `${stamp.name} was made for the rule ${name}. This board runs ${ruleName}.`;
    return { text, offer: `Switch to ${name}`, accept };
  }

  /** Stop dragging the selection. It stays where it was. */
  letGo() {
    [this.#isCarrying, this.#lifted] = [false, null];
  }

  /** Escape: drop the drag, stamp, selection or cursor. Returns whether there was any. */
  cancel() {
    const hadAny = !!(this.held || this.selection || this.cursor);
    if (this.#isCarrying) this.letGo();
    else if (this.held) this.putDown();
    else if (this.selection) this.select(null);
    else this.cursor = null;
    return hadAny;
  }

  /** Turn the stamp in hand, or else the selection. @param {Turn} wanted */
  turn(wanted) {
    const turn = this.#connection.setup.rule.hexagonal ? grids.onHexagons(wanted) : wanted;
    if (this.held) this.held.turn = grids.composed(this.held.turn, turn);
    else this.move(0, 0, turn);
    this.#view.refresh();
  }

  /** Move the selection, unless the pointer has it. @param {number} down @param {number} across */
  move(down, across, turn = grids.TURNS.none) {
    if (!this.selection || this.#isCarrying || this.#view.holdsNumbers) return;
    this.#anchor = null;
    this.#connection.send({ type: "move", down, across, ...turn });
  }

  /** @returns {Ghost | null} */
  get ghost() {
    const cell = this.pointedCell;
    return this.#lifted ?? (this.held && cell ? this.#stampAt(cell, this.held) : null);
  }

  /** @param {Cell} centre @param {{stamp: Stamp, turn: Turn}} held @returns {Ghost} */
  #stampAt(centre, { stamp, turn }) {
    const sides = [BigInt(stamp.rows), BigInt(stamp.cols)];
    const [rows, cols] = turn.transposed ? sides.reverse() : sides;
    let [row, col] = [centre.row - rows / 2n, centre.col - cols / 2n];
    if (this.#grid.kind === "P") [row, col] = this.#fitted(row, col, rows, cols);
    const offsets = grids.turned(stamp.cells, Number(stamp.rows), Number(stamp.cols), turn);
    const cells = [];
    for (let i = 0; i < offsets.length; i += 2) {
      const cell = grids.folded(
        this.#grid,
        grids.offsetCell({ row, col }, offsets[i], offsets[i + 1]),
      );
      if (cell) cells.push(cell);
    }
    return { box: [row, col, row + rows, col + cols], cells };
  }

  /** @param {bigint} top @param {bigint} left @param {bigint} rows @param {bigint} cols */
  #fitted(top, left, rows, cols) {
    const { row, col } = grids.ontoBoard(this.#grid, { row: top, col: left }, rows, cols);
    return [row, col];
  }

  /** A cell's state as drawn, with the edits that are still on their way. @param {Cell} cell */
  stateAt(cell) {
    for (const { cells, state, veil } of this.#connection.ink.reverse()) {
      if (veil !== undefined) return 0; // not known, and a stroke that draws loses nothing
      for (let i = 0; i < cells.length; i += 2) {
        if (cells[i] === cell.row && cells[i + 1] === cell.col) return state;
      }
    }
    return valueAt(this.#connection.frame.layers.cells, cell) ?? 0;
  }

  /** @param {Cell} cell @returns {Gesture} */
  press(cell) {
    const { selection } = this;
    if (this.name === "stamp") return { release: () => this.#land() };
    if (this.name === "draw") return this.#stroke(cell);
    if (selection && grids.holds(selection, cell) && !this.#view.holdsNumbers)
      return this.#carry(selection, cell);
    const anchor = grids.ontoBoard(this.#grid, cell);
    this.select(null);
    return { move: (to) => this.select(grids.spanning(anchor, grids.ontoBoard(this.#grid, to))) };
  }

  /** The keyboard's click. With the Select tool, the first marks a corner and the next the other. */
  pressAtCursor() {
    const { cursor } = this;
    if (!cursor) return;
    if (this.name === "pan") return this.reportClick(cursor);
    if (this.name !== "select") this.press(cursor).release?.();
    else if (this.#anchor) this.#anchor = null;
    else this.select(grids.spanning(cursor, cursor), cursor);
    this.#connection.flush();
    this.reportClick(cursor);
  }

  #land() {
    const { ghost, held } = this;
    if (!ghost || !held) return;
    const [top, left] = ghost.box;
    const state = this.#view.holdsNumbers ? this.#connection.setup.rule.states - 1 : 1;
    const ink = [{ cells: ghost.cells.flatMap(({ row, col }) => [row, col]), state }];
    this.#connection.send(
      { type: "stamp", source: held.stamp.source, top, left, ...held.turn },
      { ink },
    );
  }

  /** Draws, or erases if it begins on a cell that is in the chosen state. On numbers it always draws.
   * @param {Cell} first */
  #stroke(first) {
    const [{ radius }, { scale, hexagonal }] = [this.brush, this.#connection.setup.rule];
    const leastZoom = LEAST_ZOOM_TO_DRAW * (this.#grid.infinite ? 1 + radius / 5 : 1);
    const isTooFar = () => this.#view.canvases.viewport.zoom < leastZoom;
    if (isTooFar()) {
      const text = "Zoom in to draw: a pixel covers many cells here.";
      this.#view.notify({ text, applies: isTooFar });
      return {};
    }
    const chosen = this.#brushState;
    const [state, stroke] = [!scale && this.stateAt(first) === chosen ? 0 : chosen, ++strokes];
    /** @type {Cell | undefined} */
    let previous;
    const done = new Set();
    const draw = (/** @type {Cell[]} */ line) => {
      const covered = line.flatMap((cell) => {
        if (!grids.isOnBoard(this.#grid, cell)) return [];
        const added = grids.disc(this.#grid, cell, radius, hexagonal, previous);
        previous = cell;
        return added;
      });
      // A wide stroke often crosses itself, and each cell that is sent costs Python time.
      const isNew = (/** @type {Cell} */ { row, col }) =>
        done.size < done.add(`${row} ${col}`).size;
      const cells = (radius ? covered.filter(isNew) : covered).flatMap(({ row, col }) => [
        row,
        col,
      ]);
      if (cells.length)
        this.#connection.stream(
          { type: "draw", stroke, state, cells },
          { ink: [{ cells, state }] },
        );
    };
    // During play a stroke lands whole, or each cell would die before the next was drawn.
    if (this.#connection.expect("playing")) this.#connection.hold();
    let last = first;
    draw([first]);
    return {
      move: (/** @type {Cell} */ cell) => {
        draw(grids.lineTo(last, cell));
        last = cell;
      },
    };
  }

  /** @param {Box} box @param {Cell} grip @returns {Gesture} */
  #carry(box, grip) {
    const [top, left, bottom, right] = box;
    const layer = this.#connection.frame.layers.cells;
    /** @type {Cell[]} */
    const live = [];
    layer?.values.forEach((state, i) => {
      if (!state || layer.shift || live.length > 20_000) return;
      const corner = { row: layer.top, col: layer.left };
      const cell = grids.offsetCell(corner, Math.floor(i / layer.cols), i % layer.cols);
      if (grids.holds(box, cell)) live.push(cell);
    });
    let [down, across] = [0n, 0n];
    this.#isCarrying = true;
    return {
      move: ({ row, col }) => {
        if (!this.#isCarrying) return;
        const [y, x] = this.#fitted(
          top + row - grip.row,
          left + col - grip.col,
          bottom - top,
          right - left,
        );
        [down, across] = [y - top, x - left];
        this.#lifted = {
          box: [y, x, bottom + down, right + across],
          cells: live.map((cell) => ({ row: cell.row + down, col: cell.col + across })),
        };
      },
      release: () => {
        const lifted = this.#lifted;
        this.letGo();
        if (!lifted || !(down || across)) return;
        const ink = [live, lifted.cells].map((cells, state) => ({
          cells: cells.flatMap(({ row, col }) => [row, col]),
          state,
        }));
        this.#connection.send({ type: "move", down, across }, { selection: lifted.box, ink });
      },
    };
  }
}
