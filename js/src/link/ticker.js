// When to tick. A tick says where play has got to and asks for more, so an extra one is harmless.

export const TICKS_IN_FLIGHT = 3; // with one, the source would sit idle for each round trip
export const PROBE_MS = 1000;
export const SHORTEST_GAP_MS = 1000 / 60;

/** Sends ticks at a steady rate, with only a few unanswered at a time. */
export class Ticker {
  /** Whether the next tick should go without waiting for the gap. */
  isUrgent = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #tickedAt = -Infinity;
  #state;
  #tick;

  /**
   * @param {() => {gap: number, inFlight: number}} state the gap is in ms, and Infinity for no ticks
   * @param {() => void} tick
   */
  constructor(state, tick) {
    this.#state = state;
    this.#tick = tick;
  }

  /** Call whenever the state may have changed. */
  review() {
    clearTimeout(this.#timer);
    const { gap, inFlight } = this.#state();
    if (gap === Infinity) return;
    // Ticks can be lost in a reconnection, so one goes now and then even if none is answered.
    const usual = this.isUrgent ? 0 : Math.max(gap, SHORTEST_GAP_MS);
    const wait = inFlight < TICKS_IN_FLIGHT ? usual : PROBE_MS;
    const dueAt = this.#tickedAt + wait;
    const tick = () => {
      const now = performance.now();
      // Counting from when it was due keeps a timer's lateness from slowing the rate.
      [this.#tickedAt, this.isUrgent] = [now - dueAt > wait ? now : dueAt, false];
      this.#tick();
      this.review();
    };
    this.#timer = setTimeout(tick, Math.min(Math.max(dueAt - performance.now(), 0), 2 ** 30));
  }

  stop() {
    clearTimeout(this.#timer);
  }
}
