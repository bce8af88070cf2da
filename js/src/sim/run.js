// Rewind without a kernel: the first board, the edits, and checkpoints that can be thinned.
/** @import {Layer, Snapshot} from "../link/protocol.js" */

/**
 * @typedef {object} Moment
 * @property {Layer} cells
 * @property {number} age generations since the run's start
 * @property {boolean} [isEdit]
 * @property {Snapshot} [snapshot] the cells as text, once they have been written so
 */

const BUDGET = 64 * 2 ** 20; // bytes

/** The generations of one run, from which any can be rebuilt. */
export class Run {
  /** @type {Layer | undefined} */
  before;
  end = 0;
  /** On a board one row high, the generations before the start. @type {Layer | undefined} */
  past;
  #spacing = 1;
  #bytes = 0;
  #step;

  /** @param {Layer} cells @param {bigint} start @param {(cells: Layer) => Layer} step */
  constructor(cells, start, step) {
    this.start = start;
    this.#step = step;
    /** @type {Moment} */
    this.now = { cells, age: 0, isEdit: true };
    this.moments = [this.now];
  }

  /** The first board, and the edited ones. */
  get edits() {
    return this.moments.filter(({ isEdit }) => isEdit);
  }

  /** For undo. It leaves out the checkpoints, which can be rebuilt. */
  copy() {
    const moments = this.moments.filter((moment) => moment.isEdit || moment === this.now);
    const { now, end, before, past } = this;
    return Object.assign(new Run(now.cells, this.start, this.#step), {
      moments,
      now,
      end,
      before,
      past,
    });
  }

  /** @param {Layer} cells */
  edit(cells) {
    const { age } = this.now;
    [this.now, this.end, this.before] = [{ cells, age, isEdit: true }, age, undefined];
    this.moments = [...this.moments.filter((moment) => moment.age < age), this.now];
  }

  /** @param {Layer} cells @param {number} age beyond all that the run has */
  addLaterEdit(cells, age) {
    this.moments.push({ cells, age, isEdit: true });
    this.end = age;
  }

  /** On a board one row high, the last `count` generations before this. @param {number} count @returns {Layer} */
  rowsAbove(count) {
    const [
      { moments, past },
      {
        age,
        cells: { cols },
      },
    ] = [this, this.now];
    const rows = Math.min(count, age + (past?.rows ?? 0));
    const values = new Uint8Array(rows * cols);
    if (past && rows > age) values.set(past.values.subarray((age - rows) * cols));
    let place = moments.findLastIndex((moment) => moment.age <= Math.max(age - rows, 0));
    for (let { cells, age: at } = moments[place]; at < age; at++) {
      if (at >= age - rows) values.set(cells.values, (at - age + rows) * cols);
      cells = moments[place + 1]?.age === at + 1 ? moments[++place].cells : this.#step(cells);
    }
    return { top: BigInt(-rows), left: 0n, rows, cols, shift: 0, values };
  }

  /** Whether the way to `age` begins with a step. @param {number} age */
  mustStepTowards(age) {
    const { now, moments } = this;
    return age > now.age && !moments.some((moment) => moment.age > now.age && moment.age <= age);
  }

  /** Jump to the best moment on the way to `age`, or else take one step. @param {number} age */
  approach(age) {
    const place = this.moments.findLastIndex((moment) => moment.age <= age);
    const [nearest, last] = [this.moments[place], this.now];
    if (last.age > age || nearest.age > last.age) {
      this.now = nearest;
      const previous = this.moments[place - 1];
      this.before = previous?.age === nearest.age - 1 ? previous.cells : undefined;
      return;
    }
    [this.now, this.before] = [{ cells: this.#step(last.cells), age: last.age + 1 }, last.cells];
    this.end = Math.max(this.end, this.now.age);
    if (this.now.age - nearest.age < this.#spacing) return;
    this.moments.splice(place + 1, 0, this.now);
    this.#bytes += this.now.cells.values.length + 4000;
    if (this.#bytes > BUDGET) {
      this.moments = this.moments.filter((moment, i) => moment.isEdit || i % 2 === 0);
      [this.#bytes, this.#spacing] = [this.#bytes / 2, this.#spacing * 2];
    }
  }
}
