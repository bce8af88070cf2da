// The page as its own source of frames. It obeys those of the kernel's messages that need no
// Python. js/test/fixtures/behaviour.json is run against both, to keep them alike.
/** @import {Frame, Layer, Message, Numbered, Setup, Snapshot} from "../link/protocol.js" */
/** @import {Moment} from "./run.js" */
/** @import {FrameSource, Listener} from "../link/source.js" */

import { valueAt } from "../link/protocol.js";
import { formatNumber } from "../text.js";
import { newRun, pictureOf } from "./drawing.js";
import { canStep, drawn, LARGEST_SIDE, step } from "./engine.js";
import { DEFAULT_SHAPE, isFarOut, tracking } from "./fit.js";
import { graphOf, layersOf, population } from "./frame.js";
import { snapshotOf, toRle } from "./rle.js";
import { Run } from "./run.js";

const NEED_PYTHON = ["edit", "patterns", "settings"];
const NEED_THE_RULE = [...NEED_PYTHON, "random", "clear"];
const NEED_NOTHING = ["status", "zoom", "fullscreen", "view"];
const [TICK_MS, STALL_SECONDS] = [12, 0.5];
const UNDO_DEPTH = 50;
const AFRESH = { goal: null, notice: null, selection: null, activity: "", drawing: 0, notKept: "" };
const CANNOT_RESTORE = { text: "That drawing has another rule or size, so it needs Python." };
const OUTGROWN = {
  text: `Without Python a pattern can be ${LARGEST_SIDE} cells across, and this one has got there.`,
};

/** @typedef {{state: Frame, run: Run, drawing: Snapshot[]}} Saved all that undo puts back */

/** @implements {FrameSource} */
export class LocalSource {
  #owed = 1;
  #tickedAt = performance.now();
  #ticked = false;
  /** @type {Frame} */
  #state;
  #run;
  /** In a recording, which of its pictures is shown. */
  #place = 0;
  /** What the run began with in the kernel, until Reset goes back to it. @type {Snapshot[]} */
  #drawing;
  /** @type {{undo: Saved[], redo: Saved[]}} */
  #history = { undo: [], redo: [] };
  /** @type {number | undefined} */
  #stroke;
  /** @type {Setup} */
  #kernelSetup;
  #listener;

  /**
   * @param {Setup} setup @param {Frame} frame the kernel's last @param {Listener} listener
   * @param {Snapshot[]} drawing what the user drew before that frame
   */
  constructor(setup, frame, listener, drawing = []) {
    this.#listener = listener;
    this.#kernelSetup = setup;
    const start = pictureOf(drawing, setup)?.generation ?? frame.generation;
    this.#drawing = start < frame.generation ? drawing : [];
    this.#state = { ...frame, ...AFRESH };
    this.#state.playing &&= this.canRun;
    this.#run = this.#runFrom(frame);
  }

  /** This can change: a pattern too wide to run may go back to a drawing that is not. */
  get canRun() {
    return !!this.#state.recording || (!!this.#state.whole && canStep(this.#kernelSetup.rule));
  }

  get can() {
    const hasCells = !!(this.#state.whole || this.#state.snapshot);
    return { edit: false, export: hasCells, nameObjects: false, changeTheme: false, leap: false };
  }

  get note() {
    const { recording, start, end } = this.#state;
    if (recording && recording.length <= end - start)
      return `This is a recording of ${formatNumber(recording.length)} of the run's ${formatNumber(end - start + 1n)} generations.`;
    if (recording) return this.#kernelSetup.editable ? "This is a recording of the run." : "";
    return this.canRun
      ? "This board is running on its own, without Python."
      : "This is a still picture: the board needs Python to run.";
  }

  /** The kernel's, less what needs Python. @returns {Setup} */
  get setup() {
    const [setup, { canRun }] = [this.#kernelSetup, this];
    const steps = canRun && !this.#state.recording;
    const stillWorks = [...NEED_NOTHING, ...(this.#drawing.length ? ["reset"] : [])];
    const isKept = (/** @type {string} */ name) =>
      canRun ? !(steps ? NEED_PYTHON : NEED_THE_RULE).includes(name) : stillWorks.includes(name);
    const isOverlayLost =
      setup.overlay === "objects" || (setup.overlay === "convolution" && !setup.rule.hasKernel);
    return {
      ...setup,
      controls: setup.controls
        .map((name) => (name === "edit" && setup.editable && steps ? "brush" : name))
        .filter(isKept),
      editable: setup.editable && steps,
      hearsClicks: false,
      stops: setup.stops?.filter((stop) => canRun || stop.generation === `${this.#generation}`),
      overlay: isOverlayLost && steps ? null : setup.overlay,
    };
  }

  /** @param {Frame} frame @returns {Run} */
  #runFrom({ layers, generation }) {
    const run = this.#begin(/** @type {Layer} */ (layers.cells), generation);
    [run.before, run.past] = [layers.before, layers.past];
    // Edits that lie ahead in the run come as layers named "edit+5".
    for (const [name, cells] of Object.entries(layers)) {
      if (cells && name.startsWith("edit+")) run.addLaterEdit(cells, Number(name.slice(5)));
    }
    return run;
  }

  /** @param {Layer} cells @param {bigint} generation */
  #begin(cells, generation) {
    const { grid, rule } = this.#kernelSetup;
    return new Run(cells, generation, (cells) => step(cells, grid, rule));
  }

  /** @param {Numbered} message */
  send(message) {
    queueMicrotask(() => {
      const [before, reply] = [this.#run.edits.at(-1), this.#obey(message)];
      const [{ edits }, run] = [this.#run, this.#state.drawing];
      if (run && edits.at(-1) !== before) {
        for (const edit of edits) edit.snapshot ??= this.#snapshotOf(edit);
        const boards = [...this.#drawing, ...edits.flatMap((edit) => edit.snapshot ?? [])];
        this.#listener.onEdits({ run, cause: message.type, boards });
      }
      this.#listener.onReply(message.n, reply);
      this.#listener.onFrame(this.setup, this.frame(), message.n);
    });
  }

  get #generation() {
    return this.#run.start + BigInt(this.#run.now.age);
  }

  /** @param {Message} message @returns {unknown} the reply */
  #obey(message) {
    const [state, { grid }] = [this.#state, this.setup];
    this.#ticked = message.type === "tick" && state.playing;
    if (message.type === "export") {
      const snapshot = state.whole ? this.#snapshotOf(this.#run.now) : state.snapshot;
      return snapshot ? toRle(snapshot, grid) : null;
    }
    if (message.type === "restore") return this.#restore(message.boards);
    if (message.type === "camera") {
      if (message.camera || !grid.infinite) state.camera = message.camera;
      state.follow = false;
    } else if (message.type === "dismiss") state.notice = null;
    else if (message.type === "follow") {
      state.follow = message.follow;
      if (message.follow) this.#fit();
    } else if (message.type === "fit") this.#fit();
    else if (message.type === "undo" || message.type === "redo") this.#retrace(message.type);
    else if (message.type === "reset" && this.#drawing.length) this.#goBackTo(this.#drawing);
    else if (state.recording) this.#replay(message, state.recording);
    else if (this.canRun) this.#simulate(message);
    return null;
  }

  /** @param {Moment} moment */
  #snapshotOf({ cells, age }) {
    return snapshotOf(cells, this.setup, this.#run.start + BigInt(age));
  }

  /** Returns whether it can be shown. @param {Snapshot[]} drawing */
  #goBackTo(drawing) {
    const picture = pictureOf(drawing, this.setup);
    if (!picture) return false;
    this.#remember();
    this.#drawing = [];
    this.#state = { ...this.#state, ...picture, ...AFRESH, playing: false };
    this.#run = this.#runFrom(this.#state);
    if (this.setup.grid.infinite) this.#fit();
    return true;
  }

  /** @param {Snapshot[]} drawing */
  #restore(drawing) {
    const isShown = this.#goBackTo(drawing);
    if (!isShown) this.#state.notice = CANNOT_RESTORE;
    else if (this.canRun) {
      this.#state.drawing = newRun();
      this.#headFor(this.#run.start + BigInt(this.#run.end));
    }
    return isShown;
  }

  /** @returns {Saved} */
  #saved() {
    return { state: { ...this.#state }, run: this.#run.copy(), drawing: this.#drawing };
  }

  /** Call before a change. All the parts of one stroke are one undo. @param {number} [stroke] */
  #remember(stroke) {
    if (stroke === undefined || stroke !== this.#stroke)
      this.#history = { undo: [...this.#history.undo, this.#saved()].slice(-UNDO_DEPTH), redo: [] };
    this.#stroke = stroke;
  }

  /** @param {"undo" | "redo"} way */
  #retrace(way) {
    const saved = this.#history[way].pop();
    if (!saved) return;
    this.#history[way === "undo" ? "redo" : "undo"].push(this.#saved());
    [this.#drawing, this.#stroke] = [saved.drawing, undefined];
    const { speed, ownSpeed, brush } = this.#state;
    this.#state = { ...saved.state, playing: false, goal: null, speed, ownSpeed, brush };
    this.#run = saved.run;
  }

  /** A recording may skip generations, so Step and the speed count its pictures.
   * @param {Message} message @param {Frame[]} pictures */
  #replay(message, pictures) {
    const [state, last, now] = [this.#state, pictures.length - 1, this.#generation];
    let place = this.#place;
    if (message.type === "tick" && state.playing) {
      const stops = new Set(this.setup.stops?.map(({ generation }) => BigInt(generation)));
      for (let due = this.#due(performance.now()); due > 0 && state.playing; due--)
        state.playing = ++place < last && !stops.has(pictures[place].generation);
    } else if (message.type === "seek") {
      // The nearest picture. But an arrow key, which asks for the next generation, always moves.
      const gaps = pictures.map(({ generation }) =>
        Math.abs(Number(generation - message.generation)),
      );
      place =
        gaps[place] === 1
          ? place + Number(message.generation - now)
          : gaps.indexOf(Math.min(...gaps));
    } else if (message.type === "step") place += message.by;
    else if (message.type === "reset" || (message.type === "play" && place === last)) place = 0;
    if (["seek", "step", "reset"].includes(message.type)) state.playing = false;
    else if (["play", "pause", "speed"].includes(message.type)) this.#simulate(message);
    this.#place = Math.min(Math.max(place, 0), last);
    this.#run = this.#runFrom(pictures[this.#place]);
  }

  /** @param {Message} message */
  #simulate(message) {
    const state = this.#state;
    switch (message.type) {
      case "tick":
        return this.#tick();
      case "play":
        if (!state.playing) [this.#owed, this.#tickedAt] = [1, performance.now()];
        return Object.assign(state, { playing: true, goal: null });
      case "pause":
        return Object.assign(state, { playing: false, goal: null });
      case "step": {
        // Steps add up, but Back ends a jump into generations that have not been reached.
        const goal = state.goal ?? this.#generation;
        const endsJump = message.by < 0 && goal > this.#run.start + BigInt(this.#run.end);
        return this.#headFor((endsJump ? this.#generation : goal) + BigInt(message.by));
      }
      case "seek":
        return this.#headFor(message.generation);
      case "reset":
        return this.#headFor(this.#run.start);
      case "speed":
        this.#owed = 0;
        if (!message.tour) state.ownSpeed = message.speed;
        return Object.assign(state, { speed: message.speed });
      case "overlay":
        this.#kernelSetup = { ...this.#kernelSetup, overlay: message.overlay };
        return;
      case "clear":
        return this.#restart(0);
      case "random":
        return this.#restart(this.setup.density ?? 0.3);
      case "brush": {
        const { value = state.brush?.value, radius = state.brush?.radius } = message;
        return Object.assign(state, { brush: { value, radius } });
      }
      case "draw":
        return this.#draw(message);
    }
  }

  /** @param {Message & {type: "draw"}} message */
  #draw({ cells: pairs, state, stroke }) {
    const { cells } = this.#run.now;
    const differs = (/** @type {bigint} */ row, /** @type {number} */ i) =>
      i % 2 === 0 && (valueAt(cells, { row, col: pairs[i + 1] }) ?? 0) !== state;
    if (!pairs.some(differs)) return; // so the later generations are kept
    const edited = drawn(cells, this.setup.grid, pairs, state);
    if (edited) {
      this.#remember(stroke);
      this.#run.edit(edited);
    }
    const drawing = this.#state.drawing || newRun();
    Object.assign(this.#state, edited ? { goal: null, drawing } : { notice: OUTGROWN });
  }

  /** @param {number} density */
  #restart(density) {
    const { infinite, height, width } = this.setup.grid;
    const [rows, cols] = [height || DEFAULT_SHAPE[0], width || DEFAULT_SHAPE[1]];
    const values = new Uint8Array(rows * cols).map(() => Number(Math.random() < density));
    this.#remember();
    [this.#drawing, this.#state.drawing] = [[], 0];
    this.#run = this.#begin({ top: 0n, left: 0n, rows, cols, shift: 0, values }, 0n);
    Object.assign(this.#state, { goal: null, playing: this.#state.playing && density > 0 });
    if (infinite && (density || isFarOut(this.#state.camera))) this.#fit();
  }

  /** @param {bigint} generation */
  #headFor(generation) {
    const goal = generation < this.#run.start ? this.#run.start : generation;
    Object.assign(this.#state, { playing: false, goal, notice: null });
    this.#tick();
  }

  /** How many generations play owes by now. It does not catch up after a stall. @param {number} now */
  #due(now) {
    const [speed, elapsed] = [this.#state.speed ?? 1e9, (now - this.#tickedAt) / 1000];
    const owed = elapsed > 1 / speed + STALL_SECONDS ? 1 : this.#owed + elapsed * speed;
    const capped = Math.min(owed, Math.max(speed * STALL_SECONDS, 1.4));
    const due = Math.max(Math.round(capped), 0);
    [this.#owed, this.#tickedAt] = [capped - due, now];
    return due;
  }

  #tick() {
    const [state, run, now, { grid }] = [this.#state, this.#run, performance.now(), this.setup];
    let target = state.goal === null ? run.now.age : Number(state.goal - run.start);
    const stops = (this.setup.stops ?? []).map((stop) =>
      Number(BigInt(stop.generation) - run.start),
    );
    const halt = stops.find((age) => age > run.now.age) ?? Infinity;
    if (state.playing) target = Math.min(target + this.#due(now), halt);
    while (run.now.age !== target && performance.now() - now < TICK_MS) {
      const { rows, cols } = run.now.cells;
      const isAtLimit = grid.infinite && Math.max(rows, cols) > LARGEST_SIDE;
      if (isAtLimit && run.mustStepTowards(target)) {
        Object.assign(state, { playing: false, goal: null, notice: OUTGROWN });
        break;
      }
      run.approach(target);
    }
    if (run.now.age === target) state.goal = null;
    if (run.now.age === halt) state.playing = false;
    if (state.follow) state.camera = tracking(run.now.cells, grid, state.camera);
  }

  /** A frame that holds only a part of the cells cannot say where they all are. */
  #fit() {
    const { grid } = this.setup;
    if (this.#state.whole) this.#state.camera = tracking(this.#run.now.cells, grid, null);
    else if (!grid.infinite) this.#state.camera = null;
  }

  /** @returns {Frame} */
  frame() {
    const { undo, redo } = this.#history;
    const state = { ...this.#state, canUndo: undo.length > 0, canRedo: redo.length > 0 };
    if (!this.canRun) return { ...state, ticked: false };
    const [run, { recording, start, end, camera, follow }] = [this.#run, state];
    if (recording)
      return {
        ...state,
        ...recording[this.#place],
        start,
        end,
        camera,
        follow,
        ticked: this.#ticked,
      };
    return {
      ...state,
      ticked: this.#ticked,
      generation: this.#generation,
      population: BigInt(population(run.now.cells)),
      start: run.start,
      end: run.start + BigInt(run.end),
      graph: graphOf(run),
      lines: undefined,
      ending: null,
      labels: null,
      layers: layersOf(run, this.setup),
    };
  }
}
