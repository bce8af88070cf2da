// The second source of frames. It obeys the kernel's messages, or as many as need no Python.
/** @import {Box, Frame, Layer, Message, Setup} from "../protocol.js" */
import { aligned } from "../protocol.js";
import { drawn, LARGEST_SIDE, nextInside, step, surrounded, totals, trimmed } from "./engine.js";
import { toRle } from "./rle.js";
import { Run } from "./run.js";

const NEED_PYTHON = ["edit", "patterns", "settings"];
const NEED_NOTHING = ["status", "zoom", "fullscreen", "view"];
const [TICK_MS, STALL_MS, LENS_UP_TO, GRAPH_POINTS] = [12, 500, 2 ** 18, 200];
const OUTGROWN = {
  text: `Without Python a pattern can be ${LARGEST_SIDE} cells across, and this one has got there.`,
};

/** @type {WeakMap<Layer, number>} */
const populations = new WeakMap();

/** @param {Layer} cells */
function population(cells) {
  let count = populations.get(cells);
  if (count === undefined) {
    count = 0;
    for (let i = 0; i < cells.values.length; i++) if (cells.values[i]) count++;
    populations.set(cells, count);
  }
  return count;
}

export class Standalone {
  #owed = 1;
  #tickedAt = performance.now();
  #ticked = false;
  /** @type {Frame} */
  #state;
  #run;

  /** @param {Setup} setup @param {Frame} frame the last that the kernel sent */
  constructor(setup, frame) {
    this.hasCells = !!frame.whole;
    this.canRun = this.hasCells && !!setup.rule.table;
    const isKept = (/** @type {string} */ name) =>
      this.canRun ? !NEED_PYTHON.includes(name) : NEED_NOTHING.includes(name);
    /** @type {Setup} */
    this.setup = {
      ...setup,
      controls: setup.controls.filter(isKept),
      editable: setup.editable && this.canRun,
      overlay: setup.overlay === "objects" && this.canRun ? null : setup.overlay,
    };
    const playing = frame.playing && this.canRun;
    this.#state = { ...frame, playing, goal: null, notice: null, selection: null, activity: "" };
    this.#run = this.#begin(/** @type {Layer} */ (frame.layers.cells), frame.generation);
    this.#run.before = frame.layers.before;
  }

  /** @param {Layer} cells @param {bigint} generation */
  #begin(cells, generation) {
    const { grid, rule } = this.setup;
    return new Run(cells, generation, (cells) => step(cells, grid, rule));
  }

  /** @param {Message} message @returns {string | null} the reply */
  obey(message) {
    const [state, run, { grid, rule }] = [this.#state, this.#run, this.setup];
    this.#ticked = message.type === "tick" && state.playing;
    if (message.type === "export" && this.hasCells) {
      return toRle(run.now.cells, grid, rule, run.start + BigInt(run.now.age));
    }
    if (message.type === "camera") Object.assign(state, { camera: message.camera, follow: false });
    else if (message.type === "dismiss") state.notice = null;
    else if (message.type === "follow") state.follow = message.follow;
    else if (message.type === "fit") this.#fit();
    else if (this.canRun) this.#simulate(message);
    return null;
  }

  /** @param {Message} message */
  #simulate(message) {
    const [state, run] = [this.#state, this.#run];
    const generation = state.goal ?? run.start + BigInt(run.now.age);
    /** @type {Record<string, () => unknown>} */
    const commands = {
      tick: () => this.#tick(),
      play: () => {
        [state.playing, state.goal, this.#owed, this.#tickedAt] = [
          true,
          null,
          1,
          performance.now(),
        ];
      },
      pause: () => Object.assign(state, { playing: false, goal: null }),
      step: () => this.#headFor(generation + BigInt(message.by)),
      seek: () => this.#headFor(message.generation),
      reset: () => this.#headFor(run.start),
      speed: () => Object.assign(state, { speed: message.speed }),
      overlay: () => Object.assign(this, { setup: { ...this.setup, overlay: message.overlay } }),
      clear: () => this.#restart(0),
      random: () => this.#restart(this.setup.density ?? 0.3),
      draw: () => {
        const cells = drawn(run.now.cells, this.setup.grid, message.cells, message.state);
        if (cells) run.edit(cells);
        else state.notice = OUTGROWN;
      },
    };
    commands[message.type]?.();
  }

  /** @param {number} density */
  #restart(density) {
    const { kind, height, width } = this.setup.grid;
    const [rows, cols] = kind ? [height, width] : [50, 80];
    const values = new Uint8Array(rows * cols).map(() => Number(Math.random() < density));
    this.#run = this.#begin({ top: 0n, left: 0n, rows, cols, shift: 0, values }, 0n);
    Object.assign(this.#state, { goal: null, playing: this.#state.playing && density > 0 });
    if (!kind && density) this.#fit();
  }

  /** @param {bigint} generation */
  #headFor(generation) {
    const goal = generation < this.#run.start ? this.#run.start : generation;
    Object.assign(this.#state, { playing: false, goal, notice: null });
    this.#tick();
  }

  #tick() {
    const [state, run, now] = [this.#state, this.#run, performance.now()];
    let target = state.goal === null ? run.now.age : Number(state.goal - run.start);
    if (state.playing) {
      const [speed, elapsed] = [state.speed ?? 1e9, now - this.#tickedAt];
      const owed = elapsed > 1000 / speed + STALL_MS ? 1 : this.#owed + (elapsed * speed) / 1000;
      const due = Math.max(Math.round(owed), 0);
      [target, this.#owed, this.#tickedAt] = [target + due, owed - due, now];
    }
    while (run.now.age !== target && performance.now() - now < TICK_MS) {
      const { rows, cols } = run.now.cells;
      const isAtLimit = !this.setup.grid.kind && Math.max(rows, cols) > LARGEST_SIDE;
      if (isAtLimit && run.now.age === run.end && target > run.end) {
        Object.assign(state, { playing: false, goal: null, notice: OUTGROWN });
        break;
      }
      run.approach(target);
    }
    if (run.now.age === target) state.goal = null;
    if (state.follow)
      this.#fit(state.camera && "box" in state.camera ? state.camera.box : undefined);
  }

  /** Frame the live cells, unless they are comfortably inside `current`. @param {Box} [current] */
  #fit(current) {
    const { top, left, rows, cols } = trimmed(this.#run.now.cells);
    if (this.setup.grid.kind || !this.hasCells) {
      if (this.setup.grid.kind) this.#state.camera = null;
      return;
    }
    const [bottom, right] = [top + BigInt(rows), left + BigInt(cols)];
    const isInside =
      current && current[0] < top && current[1] < left && current[2] > bottom && current[3] > right;
    if (isInside || !rows) return;
    const margin = (/** @type {number} */ side, /** @type {number} */ least) =>
      BigInt(Math.ceil(Math.max(side / 5 + 6, (least - side) / 2)));
    const [down, across] = [margin(rows, 50), margin(cols, 80)];
    this.#state.camera = { box: [top - down, left - across, bottom + down, right + across] };
  }

  /** @returns {Frame} */
  frame() {
    if (!this.canRun) return { ...this.#state, ticked: false };
    const [run, { grid, rule, overlay }] = [this.#run, this.setup];
    const cells = grid.kind ? run.now.cells : surrounded(run.now.cells, grid, 1);
    /** @type {Frame["layers"]} */
    const layers = {
      cells,
      before: run.before && { ...cells, values: aligned(run.before, cells) },
    };
    if (overlay && cells.values.length <= LENS_UP_TO) {
      const around = surrounded(cells, grid, grid.kind ? 1 : 4);
      layers.around = around;
      layers.next = nextInside(around, rule);
      layers.counts = totals(around, rule.neighborhood);
      if (overlay === "convolution") layers.totals = totals(around, rule.kernel);
    }
    const gap = Math.ceil(run.moments.length / GRAPH_POINTS);
    const sampled = run.moments.filter((_, i) => i % gap === 0);
    const counts = sampled.map((moment) => population(moment.cells));
    const peak = Math.max(...counts, 1);
    return {
      ...this.#state,
      ticked: this.#ticked,
      generation: run.start + BigInt(run.now.age),
      population: BigInt(population(run.now.cells)),
      start: run.start,
      end: run.start + BigInt(run.end),
      graph: [
        sampled.map(({ age }) => (1000 * age) / (run.end || 1)),
        counts.map((count) => (100 * count) / peak),
      ],
      ending: null,
      labels: null,
      layers,
    };
  }
}
