// What buttons and keys do.
/** @import {View} from "../view.js" */
/** @import {Camera} from "../link/protocol.js" */

const SLOW = [1, 2, 3, 5, 7, 10, 15, 20, 30, 45, 60, 100, 150, 250, 500, 1000];
const FAST = [3e3, 1e4, 3e4, 1e5, 3e5, 1e6, 3e6, 1e7, 1e8, 1e9];

export class Actions {
  #view;
  #connection;
  /** Set by tour.js. Shows the next stop if it is at this generation, and returns whether it did. */
  showWaitingStop = () => false;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    this.#connection = view.connection;
  }

  /** Whether Pause has anything to stop: play, or a long jump to a generation. */
  get isRunning() {
    const connection = this.#connection;
    return (
      connection.isPlayedByCell ||
      connection.expect("playing") ||
      connection.expect("goal") !== null
    );
  }

  togglePlay() {
    if (!this.isRunning && this.showWaitingStop()) return;
    if (!this.isRunning) return this.#connection.send({ type: "play" }, { playing: true });
    const { generation } = this.#connection.frame;
    this.#connection.send(
      { type: "pause", generation },
      { playing: false, goal: null, generation },
    );
  }

  /** Pausing first makes the move count from the generation on the screen. */
  #stop() {
    if (this.#connection.expect("playing")) this.togglePlay();
  }

  /** @param {number} by */
  step(by) {
    const connection = this.#connection;
    const { goal, start, end } = connection.frame;
    if (by < 0 && connection.expect("goal") !== null && (goal ?? end) > end) this.togglePlay(); // ends a long jump
    this.#stop();
    const wanted = connection.expect("generation") + BigInt(by);
    const generation = wanted < start ? start : wanted;
    connection.send({ type: "step", by }, connection.expect("goal") === null ? { generation } : {});
  }

  /** @param {bigint} generation */
  seek(generation) {
    this.#stop();
    this.#connection.stream({ type: "seek", generation }, { generation });
  }

  reset() {
    const generation = this.#connection.frame.start;
    this.#connection.send({ type: "reset" }, { playing: false, generation });
  }

  random() {
    this.#connection.send({ type: "random" });
  }

  clear() {
    const ink = [{ cells: [], state: 0, veil: 1 }];
    this.#connection.send({ type: "clear" }, { playing: false, ink });
  }

  /** The slider's notches, evenly spread in the logarithm. The last has no limit. */
  get speeds() {
    const isFast = this.#connection.setup.grid.infinite && this.#connection.can.leap;
    return [...SLOW, ...(isFast ? FAST : []), Infinity];
  }

  get speedNotch() {
    const speed = this.#connection.expect("speed") ?? Infinity;
    return this.speeds.findIndex((notch) => notch * 1.15 >= speed);
  }

  /** @param {number} notch */
  setSpeed(notch) {
    const chosen = this.speeds[Math.min(Math.max(notch, 0), this.speeds.length - 1)];
    const speed = chosen === Infinity ? null : chosen;
    this.#connection.stream({ type: "speed", speed }, { speed });
  }

  /** @param {Camera} camera */
  aim(camera) {
    this.#view.tools.pinnedView = null;
    this.#connection.stream({ type: "camera", camera }, { camera, follow: false });
  }

  /** @param {number} factor */
  zoom(factor) {
    this.aim(this.#view.canvases.viewport.zoomed(factor));
  }

  /** @param {number} down @param {number} across in tenths of the view */
  pan(down, across) {
    const { viewport } = this.#view.canvases;
    this.aim(viewport.panned((-across * viewport.width) / 10, (-down * viewport.height) / 10));
  }

  fit() {
    this.#connection.send({ type: "fit" });
  }

  toggleFollow() {
    const follow = !this.#connection.expect("follow");
    this.#connection.send({ type: "follow", follow }, { follow });
  }

  toggleFullScreen() {
    const view = this.#view;
    const change = view.isFullScreen ? document.exitFullscreen() : view.root.requestFullscreen?.();
    Promise.resolve(change ?? Promise.reject()).catch(() =>
      view.notify({ text: "This page does not allow full screen." }),
    );
  }
}
