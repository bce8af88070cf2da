// Messages that the kernel has yet to acknowledge, and what the page expects of them meanwhile.
/** @import {Frame, Message} from "./protocol.js" */

/**
 * @typedef {{cells: bigint[], state: number}} Ink cells as row, col, ...
 * @typedef {Partial<Frame> & {ink?: Ink[]}} Expected
 * @typedef {{message: Message, expected: Expected, sentAt: number}} Pending
 */

export class Outbox {
  /** @type {Pending[]} */
  sent = [];
  /** @type {Pending | null} */
  #held = null;
  /** While true, a stream waits for `flush` however quick the kernel is. */
  isHolding = false;
  #number = 0;
  #transmit;

  /** @param {(message: Message, buffers?: ArrayBuffer[]) => void} transmit */
  constructor(transmit) {
    this.#transmit = transmit;
  }

  get pending() {
    return this.#held ? [...this.sent, this.#held] : this.sent;
  }

  /** @param {Message} message @param {Expected} expected @param {ArrayBuffer[]} [buffers] */
  send(message, expected = {}, buffers = undefined) {
    if (!this.isHolding || !["tick", "sync"].includes(message.type)) this.flush();
    const numbered = { ...message, n: ++this.#number };
    this.sent.push({ message: numbered, expected, sentAt: performance.now() });
    this.#transmit(numbered, buffers);
    return numbered.n;
  }

  /**
   * For a stream, such as a drag. One is in flight at a time, and the next waits for its
   * acknowledgement, replaced by any newer one or, in a stroke, joined by it.
   * @param {Message} message @param {Expected} expected
   */
  stream(message, expected) {
    const held = this.#held;
    if (held?.message.type !== message.type || held.message.stroke !== message.stroke) this.flush();
    else if (message.cells) {
      const cells = [...held.message.cells, ...message.cells];
      [message, expected] = [{ ...message, cells }, { ink: [{ cells, state: message.state }] }];
    }
    this.#held = { message, expected, sentAt: Infinity };
    this.#release();
  }

  flush() {
    const held = this.#held;
    this.#held = null;
    if (held) this.send(held.message, held.expected);
  }

  /** @param {number} number all up to this one have been obeyed */
  acknowledge(number) {
    this.sent = this.sent.filter(({ message }) => message.n > number);
    this.#release();
  }

  #release() {
    if (this.isHolding) return;
    if (!this.sent.some(({ message }) => message.type === this.#held?.message.type)) this.flush();
  }
}
