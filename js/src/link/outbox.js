// Messages that the kernel has yet to acknowledge, and what the page expects of them meanwhile.
/** @import {Frame, Message, Numbered} from "./protocol.js" */

/**
 * @typedef {object} Ink an edit that is painted before the kernel has made it
 * @property {bigint[]} cells row, col, row, col, ...
 * @property {number} state
 * @property {number} [veil] set if it replaces the whole board: how much it hides, from 0 to 1
 *
 * @typedef {Partial<Frame> & {ink?: Ink[]}} Expected
 * @typedef {{message: Numbered, expected: Expected, sentAt: number}} Sent
 */

const LONGEST_STROKE = 200_000; // coordinates in one message

/** Gives each message a number, and keeps each until a frame acknowledges it. */
export class Outbox {
  /** @type {Sent[]} */
  sent = [];
  /** @type {{message: Message, expected: Expected} | null} */
  #held = null;
  /** While true, a stream waits for `flush` however quick the kernel is. */
  isHolding = false;
  #number = 0;
  /** @type {number[]} */
  #roundTrips = [];
  #transmit;

  /** @param {(message: Numbered, buffers?: ArrayBuffer[]) => void} transmit */
  constructor(transmit) {
    this.#transmit = transmit;
  }

  get pending() {
    return this.#held ? [...this.sent, this.#held] : this.sent;
  }

  /** @param {Message & {wantsReply?: boolean}} message @param {Expected} expected @param {ArrayBuffer[]} [buffers] */
  send(message, expected = {}, buffers = undefined) {
    if (!this.isHolding || !["tick", "sync"].includes(message.type)) this.flush();
    const numbered = { ...message, n: ++this.#number };
    this.sent.push({ message: numbered, expected, sentAt: performance.now() });
    this.#transmit(numbered, buffers);
    return numbered.n;
  }

  /**
   * For a rapid series, such as a drag. Only one is in flight. The next waits for its
   * acknowledgement, and a newer one replaces it, except that the parts of a stroke are joined.
   * @param {Message} message @param {Expected} expected
   */
  stream(message, expected) {
    const held = this.#held?.message;
    const hasRoom = held?.type === "draw" && held.cells.length < LONGEST_STROKE;
    if (hasRoom && message.type === "draw" && held.stroke === message.stroke) {
      const cells = held.cells.concat(message.cells);
      [message, expected] = [{ ...message, cells }, { ink: [{ cells, state: message.state }] }];
    } else if (held?.type === "brush" && message.type === "brush") {
      message = { ...held, ...message };
    } else if (held?.type !== message.type || held.type === "draw") this.flush();
    this.#held = { message, expected };
    this.#release();
  }

  flush() {
    const held = this.#held;
    this.#held = null;
    if (held) this.send(held.message, held.expected);
  }

  /** The median of the last five waits for an answer, in milliseconds. */
  get roundTrip() {
    return this.#roundTrips.toSorted((a, b) => a - b)[this.#roundTrips.length >> 1] ?? 0;
  }

  /** All messages up to this number have been obeyed. Returns whether any was still waiting.
   * @param {number} number */
  acknowledge(number) {
    const last = this.sent.findLast(({ message }) => message.n <= number);
    if (last) this.#roundTrips = [...this.#roundTrips.slice(-4), performance.now() - last.sentAt];
    this.sent = this.sent.filter(({ message }) => message.n > number);
    this.#release();
    return !!last;
  }

  #release() {
    if (this.isHolding) return;
    if (!this.sent.some(({ message }) => message.type === this.#held?.message.type)) this.flush();
  }
}
