// One model's link to its source of frames: the kernel or, without one, the stand-alone engine.
/** @import {Frame, Message, Setup} from "./protocol.js" */
/** @import {Expected} from "./outbox.js" */
import { FlashGuard } from "./flash.js";
import { Outbox } from "./outbox.js";
import { PROBE_MS, Ticker } from "./playback.js";
import { decodeFrame, encodeMessage } from "./protocol.js";
import { Standalone } from "./standalone/source.js";

/**
 * @typedef {object} Model the part of anywidget's model that is used here
 * @property {(name: string) => any} get
 * @property {(name: string, callback: (...args: any[]) => void) => void} on
 * @property {(content: unknown, callbacks?: unknown, buffers?: ArrayBuffer[]) => void} send
 * @property {any} [widget_manager]
 *
 * @typedef {{isVisible: boolean, width: number, height: number, dark: boolean}} Viewer
 */

const BUSY_AFTER_MS = 1000;
const ASK_FOR_MORE_MS = 150;

export class Connection extends EventTarget {
  /** @type {Set<Viewer>} */
  viewers = new Set();
  /** @type {Standalone | null} */
  standalone = null;
  /** Whether a kernel was there and went, as opposed to a page that never had one. */
  hadKernel = false;

  #client = Math.random().toString(36).slice(2, 10);
  #outbox = new Outbox((message, buffers) => this.#transmit(message, buffers));
  #ticker = new Ticker(
    () => this.#demand(),
    () => this.#outbox.send({ type: "tick" }),
  );
  #guard = new FlashGuard();
  /** @type {Map<number, (reply: any) => void>} */
  #awaited = new Map();
  /** @type {{comm_live?: boolean} | undefined} */
  #jupyterModel;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #askTimer;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #flashTimer;
  #heardAt = 0;
  #isLive = true;
  #toldScreen = "";
  #model;
  #patrol;

  /** @param {Model} model @param {boolean} isSaved whether this is a page with no kernel */
  constructor(model, isSaved = false) {
    super();
    this.#model = model;
    /** @type {Setup} */
    this.setup = model.get("_setup");
    this.frame = decodeFrame(model.get("_frame"));
    model.on("change:_frame", () => this.#hearKernel());
    model.on("change:_setup", () => this.#hearKernel());
    model.on("msg:custom", ({ client, n, reply }) => {
      if (client === this.#client) this.#settle(n, reply);
    });
    this.#patrol = setInterval(() => this.#checkKernel(), PROBE_MS / 4);
    if (isSaved) this.#goAlone();
    else this.#findJupyterModel();
  }

  close() {
    clearInterval(this.#patrol);
    this.viewers.clear();
    this.#ticker.stop();
  }

  /**
   * A field of the frame, as it will be once the messages on their way are obeyed.
   * @template {keyof Frame} K @param {K} name @returns {Frame[K]}
   */
  expect(name) {
    const latest = this.#outbox.pending.findLast(({ expected }) => name in expected);
    return /** @type {Frame[K]} */ ((latest?.expected ?? this.frame)[name]);
  }

  /** Edits that are drawn here before the kernel has them. */
  get ink() {
    return this.#outbox.pending.flatMap(({ expected }) => expected.ink ?? []);
  }

  /** @param {string} type */
  isSending(type) {
    return this.#outbox.sent.some(({ message }) => message.type === type);
  }

  get isWaiting() {
    const asked = this.#outbox.sent.find(({ message }) => !["view", "sync"].includes(message.type));
    return !!asked && performance.now() - asked.sentAt > BUSY_AFTER_MS;
  }

  /** @param {Message} message @param {Expected} expected */
  send(message, expected = {}) {
    this.#outbox.send(message, expected);
    this.#changed();
  }

  /** As `send`, for one of a rapid series. @param {Message} message @param {Expected} expected */
  stream(message, expected) {
    this.#outbox.stream(message, expected);
    this.#changed();
  }

  /** Keep what is streamed here until `flush`. */
  hold() {
    this.#outbox.isHolding = true;
  }

  flush() {
    this.#outbox.isHolding = false;
    this.#outbox.flush();
  }

  /** The reply is null if the command failed. @param {Message} message @param {ArrayBuffer[]} [buffers] */
  request(message, buffers) {
    const n = this.#outbox.send({ ...message, wantsReply: true }, {}, buffers);
    return /** @type {Promise<any>} */ (new Promise((resolve) => this.#awaited.set(n, resolve)));
  }

  /** Call when a view appears, goes, or changes size, visibility or theme. */
  reviewViewers() {
    const [largest] = [...this.viewers].sort((a, b) => b.width - a.width);
    if (largest?.width) {
      const { width, height, dark } = largest;
      const message = { type: "view", width, height, dark, ratio: devicePixelRatio };
      if (this.#toldScreen !== JSON.stringify(message)) this.#outbox.stream(message, {});
      this.#toldScreen = JSON.stringify(message);
    }
    this.#ticker.review();
  }

  #demand() {
    const isSeen = !document.hidden && [...this.viewers].some((viewer) => viewer.isVisible);
    const pace = this.expect("playing") && isSeen ? (this.expect("speed") ?? Infinity) : 0;
    const inFlight = this.#outbox.sent.filter(({ message }) => message.type === "tick").length;
    return { speed: this.frame.goal !== null && this.viewers.size ? Infinity : pace, inFlight };
  }

  /** @param {Message} message @param {ArrayBuffer[]} [buffers] */
  #transmit(message, buffers) {
    const { standalone } = this;
    if (standalone) {
      queueMicrotask(() => {
        this.#settle(message.n, standalone.obey(message));
        this.#accept(standalone.setup, standalone.frame(), message.n);
      });
      return;
    }
    try {
      this.#model.send(encodeMessage({ ...message, client: this.#client }), undefined, buffers);
    } catch {
      this.hadKernel = true;
      this.#goAlone();
    }
  }

  /** @param {number} n @param {unknown} reply */
  #settle(n, reply) {
    this.#awaited.get(n)?.(reply);
    this.#awaited.delete(n);
  }

  #hearKernel() {
    const frame = decodeFrame(this.#model.get("_frame"));
    [this.standalone, this.hadKernel, this.#heardAt] = [null, true, performance.now()];
    clearTimeout(this.#askTimer);
    if (frame.more) this.#askTimer = setTimeout(() => this.#ask(), ASK_FOR_MORE_MS);
    this.#accept(this.#model.get("_setup"), frame, frame.acks[this.#client] ?? 0);
  }

  #ask() {
    if (!this.#outbox.sent.length) this.#outbox.send({ type: "sync" });
  }

  /** @param {Setup} setup @param {Frame} frame @param {number} acknowledged */
  #accept(setup, frame, acknowledged) {
    this.#outbox.acknowledge(acknowledged);
    clearTimeout(this.#flashTimer);
    // After Pause, ticks that were in flight must not move the picture on.
    if (!(this.isSending("pause") && frame.ticked)) {
      const delay = setup.rule.mayFlash ? this.#guard.delay(frame, performance.now()) : 0;
      if (delay) {
        this.#flashTimer = setTimeout(() => this.#accept(setup, frame, 0), delay + 1);
        const { playing, speed, camera, goal } = frame;
        this.frame = { ...this.frame, playing, speed, camera, goal };
      } else [this.setup, this.frame] = [setup, frame];
    }
    this.#changed();
  }

  #changed() {
    this.#ticker.review();
    this.dispatchEvent(new Event("change"));
  }

  /** Only Jupyter's own model can tell a page with no kernel from a kernel that is busy. */
  async #findJupyterModel() {
    try {
      this.#jupyterModel = await this.#model.widget_manager.get_model(this.setup.modelId);
    } catch {
      return; // a host such as marimo has no manager, and its kernel is taken on trust
    }
    this.#checkKernel();
  }

  #checkKernel() {
    const [wasLive, isLive] = [this.#isLive, this.#jupyterModel?.comm_live !== false];
    this.#isLive = isLive;
    if (this.standalone) {
      if (isLive && !wasLive) this.#hearKernel(); // it was only the connection that had gone
    } else if (!isLive) {
      this.#goAlone();
    } else if (this.#outbox.sent.length) {
      const last = this.#outbox.sent[this.#outbox.sent.length - 1];
      const silence = performance.now() - Math.max(last.sentAt, this.#heardAt);
      if (silence > PROBE_MS * Math.min(this.#outbox.sent.length, 10) && this.viewers.size) {
        this.#outbox.send({ type: "sync" }); // in case a reconnection lost the answer
      }
      this.dispatchEvent(new Event("change"));
    }
  }

  #goAlone() {
    const wantsStillness = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const playing = this.frame.playing && !this.hadKernel && !wantsStillness;
    const standalone = new Standalone(this.setup, { ...this.frame, playing });
    this.standalone = standalone;
    // What the kernel never obeyed, such as the last stroke, is not lost.
    for (const { message } of this.#outbox.sent) this.#transmit(message);
    this.#accept(standalone.setup, standalone.frame(), 0);
  }
}
