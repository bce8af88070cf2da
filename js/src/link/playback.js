// Plays the frames that the kernel has sent ahead, on the page's own clock, and remembers recent
// ones so that Step and Back need not wait. docs/architecture.md, "Playing ahead", has the design.
/** @import {Frame} from "./protocol.js" */

/** The fields of a frame that belong to its generation. The rest are the same for all of them. */
const PICTURE = /** @type {const} */ ([
  "generation",
  "population",
  "layers",
  "whole",
  "ending",
  "labels",
  "overlayFailed",
  "printed",
  "means",
  "populations",
  "differing",
]);
const [MOST_PAST, MOST_PAST_CELLS] = [60, 2 ** 24];
const STALL_MS = 250; // play does not catch up after a longer gap
const EARLY_MS = 8; // half a frame of the display, so that jitter neither skips nor repeats one

/** The frames received since the last edit (one `take`), and which of them is shown. */
export class Playback {
  /** Whether some frames never arrived, as in a new tab, so that all must be sent again. */
  hasGap = false;
  /** The most seconds that the kernel wants between reports. */
  report = 0;
  /** In order of generation. @type {Frame[]} */
  #frames = [];
  #shown;
  #shownAt = -Infinity;
  #lookedAt = -Infinity;

  /** @param {Frame} frame */
  constructor(frame) {
    /** The source's last frame: where it stands, which during play is a little behind. */
    this.base = frame;
    this.#shown = frame;
  }

  /** @param {Frame} frame @param {boolean} isPausing whether a Pause is on its way */
  receive(frame, isPausing) {
    const isSameTake = frame.take !== undefined && frame.take === this.base.take;
    const last = frame.playing && !this.base.playing ? frame.generation : frame.ahead?.after;
    const kept = (isSameTake ? this.#frames : []).filter(
      ({ generation }) => generation !== frame.generation && generation <= (last ?? generation),
    );
    const earlier = kept.filter(({ generation }) => generation < frame.generation);
    const cells = Object.values(frame.layers).reduce(
      (n, it) => n + (it ? it.rows * it.cols : 0),
      1,
    );
    const past = Math.ceil(Math.min(MOST_PAST, MOST_PAST_CELLS / cells));
    this.#frames = [...earlier.slice(-past), frame, ...kept.slice(earlier.length)];
    this.base = frame;
    const isAhead = isSameTake && frame.playing && this.#shown.generation > frame.generation;
    // After Pause, the answers to ticks that were in flight must not move the picture on.
    const isLate = isPausing && (frame.ticked || frame.goal !== null);
    if (!isAhead && !isLate) this.#shown = frame;
    if (frame.ahead) this.#append(frame.ahead);
  }

  /** @param {NonNullable<Frame["ahead"]>} ahead */
  #append({ after, report, frames }) {
    let previous = this.#frames[this.#frames.length - 1];
    [this.report, this.hasGap] = [report, previous.generation !== after];
    for (const frame of this.hasGap ? [] : frames) {
      for (const name of frame.adjacent ? Object.keys(previous.layers) : []) {
        if (!name.startsWith("cells")) continue;
        frame.layers[name.replace("cells", "before")] = previous.layers[name];
      }
      this.#frames.push(frame);
      previous = frame;
    }
  }

  /** The frame after the one shown, if it is at hand. */
  get next() {
    return this.#frames.find(({ generation }) => generation > this.#shown.generation);
  }

  /** Show a generation, if it is at hand. @param {bigint | undefined} wanted */
  goTo(wanted) {
    this.#shown = this.#frames.find(({ generation }) => generation === wanted) ?? this.#shown;
  }

  /** Stop the clock, so that the next `advance` does not try to make up the time. */
  rest() {
    this.#lookedAt = -Infinity;
  }

  /** Move on to the frame that is due. Returns whether there was one.
   * @param {number} now @param {number} gap milliseconds a frame */
  advance(now, gap) {
    const [was, since] = [this.#shown, now - this.#lookedAt > STALL_MS ? now : this.#lookedAt];
    [this.#shownAt, this.#lookedAt] = [Math.max(this.#shownAt, since - gap), now];
    for (let next = this.next; next && this.#shownAt + gap <= now + EARLY_MS; next = this.next) {
      [this.#shown, this.#shownAt] = [next, this.#shownAt + gap];
    }
    return this.#shown !== was;
  }

  /** The picture of the generation shown, with the other fields of the kernel's last frame. @returns {Frame} */
  get frame() {
    const [base, shown] = [this.base, this.#shown];
    if (shown === base) return base;
    const picture = Object.fromEntries(PICTURE.map((name) => [name, shown[name]]));
    const isNew = (/** @type {Frame} */ { generation }) =>
      generation > base.end && generation <= shown.generation;
    const camera = base.follow ? shown.camera : base.camera;
    return { ...base, ...picture, camera, ...extended(base, this.#frames.filter(isNew)) };
  }
}

/** The timeline and graph, extended to the frames shown since the kernel's last report.
 * @param {Frame} base @param {Frame[]} later */
function extended({ start, end, peak, lines, graph: [xs, ys] }, later) {
  if (!later.length) return {};
  const last = later[later.length - 1].generation;
  const share = (/** @type {bigint} */ at) => Number(at - start) / Number(last - start);
  const populations = later.map(({ population }) => Number(population));
  const top = Math.max(Number(peak), ...populations);
  const graph = [
    [...xs.map((x) => x * share(end)), ...later.map(({ generation }) => 1000 * share(generation))],
    [...ys.map((y) => (y * Number(peak)) / top), ...populations.map((n) => (100 * n) / top)],
  ];
  const held = lines?.map((line) => [...line, ...later.map(() => line[line.length - 1])]);
  return { end: last, graph, lines: held };
}
