// One model's link to its source of frames: the kernel or, without one, the page's own engine.
/** @import {Model} from "./kernel.js" */
/** @import {Expected, Ink} from "./outbox.js" */
/** @import {Frame, Message, Numbered, Setup} from "./protocol.js" */
/** @import {FrameSource} from "./source.js" */
import { Keeper } from "../autosave/keeper.js";
import { LocalSource } from "../sim/local.js";
import { FlashGuard } from "./flash.js";
import { KernelSource } from "./kernel.js";
import { Outbox } from "./outbox.js";
import { Playback } from "./playback.js";
import { PROBE_MS, SHORTEST_GAP_MS, Ticker } from "./ticker.js";

/** @typedef {{isVisible: boolean, width: number, height: number, dark: boolean}} Viewer */

const [BUSY_AFTER_MS, SILENT_AFTER_MS] = [1000, 10_000];
const ASK_FOR_MORE_MS = 150;
const OUT_OF_DATE_VEIL = 0.75;

/** Holds the frame to show, sends messages, and fires "change" when views should redraw. */
export class Connection extends EventTarget {
  /** @type {Set<Viewer>} */
  viewers = new Set();
  /** Which of several stops in one generation Previous or Next has led to, in any view. */
  chosenStop = -1;
  #outbox = new Outbox((message, buffers) => this.#transmit(message, buffers));
  #ticker = new Ticker(
    () => this.#demand(),
    () => this.#tick(),
  );
  #guard = new FlashGuard();
  /** @type {Map<number, (reply: any) => void>} */
  #awaited = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #askTimer;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #flashTimer;
  #heardAt = 0;
  #isAnimating = false;
  /** The generation that the source was last told is on the screen. @type {bigint | undefined} */
  #reported;
  #hadKernel = false;
  #isKernelGone = false;
  #wasLive = true;
  #lastNote = "";
  #answersWhileBlocking = false;
  #toldScreen = "";
  #latestSetup;
  #playback;
  #kernel;
  /** @type {FrameSource} */
  #source;
  #patrol;

  /** @param {Model} model @param {boolean} isSaved whether this is a page with no kernel */
  constructor(model, isSaved = false) {
    super();
    this.#source = this.#kernel = new KernelSource(model, {
      onFrame: (...heard) => this.#hearKernel(...heard),
      onReply: (n, reply) => this.#resolve(n, reply),
      onEdits: (edits) => this.keeper.hear(edits),
    });
    const [setup, frame] = this.#kernel.read();
    this.setup = this.#latestSetup = setup;
    /** The frame on the screen. */
    this.frame = frame;
    this.#playback = new Playback(frame);
    /** @type {Keeper} */
    this.keeper = new Keeper(this, this.#kernel.notebook);
    this.#patrol = setInterval(() => this.#checkKernel(), PROBE_MS / 4);
    if (isSaved) this.runLocally();
    else this.#kernel.findJupyterModel().then(() => this.#checkKernel());
  }

  get can() {
    return this.#source.can;
  }

  get note() {
    const { note } = this.#source;
    const loss = this.#isReconnecting ? "The connection is lost." : "The kernel is gone.";
    return note && this.#isKernelGone ? `${loss} ${note}` : note;
  }

  close() {
    clearInterval(this.#patrol);
    this.viewers.clear();
    this.#ticker.stop();
    this.keeper.close();
  }

  /**
   * A field of the frame, as it will be once the messages on their way are obeyed.
   * @template {keyof Frame} K @param {K} name @returns {Frame[K]}
   */
  expect(name) {
    const latest = this.#outbox.pending.findLast(({ expected }) => name in expected);
    return /** @type {Frame[K]} */ ((latest?.expected ?? this.frame)[name]);
  }

  /**
   * What to paint over the frame for the messages on their way. Where only the kernel knows the
   * result, as with Random or Undo, the cells on show are out of date, and fade if it is slow.
   * @returns {Ink[]}
   */
  get ink() {
    const unknown = { cells: [], state: 0, veil: this.isWaiting ? OUT_OF_DATE_VEIL : 0 };
    const isMoving = this.expect("generation") !== this.frame.generation;
    return this.#outbox.pending.flatMap(
      ({ message, expected }) =>
        expected.ink ??
        (this.#isEdit(message) || (isMoving && "generation" in expected) ? unknown : []),
    );
  }

  /** Whether a cell is in `play(wait=True)`, on a host that delivers no message until it ends. */
  get isPlayedByCell() {
    return !!this.frame.blocking && !this.#answersWhileBlocking;
  }

  /** @param {Message["type"]} type */
  isSending(type) {
    return this.#outbox.sent.some(({ message }) => message.type === type);
  }

  /** Whether a live kernel has just made the widget, and so has yet to hear from any page. */
  get isNew() {
    const isConnected = this.#kernel.health.connectionStatus === "connected";
    return isConnected && this.#kernel.isLive && !Object.keys(this.frame.acks).length;
  }

  get #isReconnecting() {
    return this.#kernel.health.connectionStatus === "connecting";
  }

  get #isBusy() {
    const { connectionStatus, status } = this.#kernel.health;
    return navigator.onLine && connectionStatus === "connected" && status === "busy";
  }

  /** For the status line. It names a cause only if the host or the browser reports one. */
  get whyWaiting() {
    if (this.#isBusy) return "Waiting for the kernel, which is busy…";
    if (!navigator.onLine) return "Waiting for Python. The browser is offline.";
    return `Waiting for Python${this.#isReconnecting ? ". The connection is lost." : "…"}`;
  }

  /** Whether the kernel has said nothing for ten seconds. A busy one may, until the user asks. */
  get isSilent() {
    const [oldest] = this.#outbox.sent;
    const since = Math.max(oldest?.sentAt ?? Infinity, this.#heardAt);
    return performance.now() - since > SILENT_AFTER_MS && (this.isWaiting || !this.#isBusy);
  }

  /** Whether something that the user asked for has gone unanswered for a second. */
  get isWaiting() {
    const unasked = ["view", "sync", ...(this.frame.blocking ? ["tick"] : [])];
    const asked = this.#outbox.sent.find(({ message }) => !unasked.includes(message.type));
    return !!asked && performance.now() - asked.sentAt > BUSY_AFTER_MS;
  }

  /** @param {Message} message @param {Expected} expected */
  send(message, expected = {}) {
    this.#outbox.send(message, expected);
    this.#show();
  }

  /** As `send`, for one of a rapid series. @param {Message} message @param {Expected} expected */
  stream(message, expected) {
    this.#outbox.stream(message, expected);
    this.#show();
  }

  /** Send nothing that is streamed until `flush` is called. */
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
      /** @type {Message} */
      const message = { type: "view", width, height, dark, ratio: devicePixelRatio };
      if (this.#toldScreen !== JSON.stringify(message)) this.#outbox.stream(message, {});
      this.#toldScreen = JSON.stringify(message);
    }
    this.#review();
  }

  get #isPlaying() {
    const isSeen = !document.hidden && [...this.viewers].some((viewer) => viewer.isVisible);
    return isSeen && this.expect("playing") && !this.frame.blocking;
  }

  /** @param {Message} message */
  #isEdit({ type }) {
    return this.setup.edits?.includes(type);
  }

  /** Whether an edit is on its way. The frames at hand may then be wrong, so play waits. */
  get isEditing() {
    return this.#outbox.sent.some(({ message }) => this.#isEdit(message));
  }

  get #frameGap() {
    return Math.max(1000 / (this.expect("speed") ?? Infinity), SHORTEST_GAP_MS);
  }

  #demand() {
    const inFlight = this.#outbox.sent.filter(({ message }) => message.type === "tick").length;
    return { gap: this.#tickGap(), inFlight };
  }

  /** Milliseconds between ticks: 0 if one is due now, and Infinity if none is needed. */
  #tickGap() {
    const { base, next, report, hasGap } = this.#playback;
    if (this.frame.goal !== null && this.viewers.size) return 0;
    const hasNews =
      this.frame.generation > base.generation && this.frame.generation !== this.#reported;
    if (!this.#isPlaying) return hasNews && this.expect("playing") ? 0 : Infinity;
    if (hasGap) return 0;
    if (!next) return hasNews ? 0 : this.#frameGap;
    // A report is already half a round trip old when it arrives.
    const gap = Math.max(1000 * report - this.#outbox.roundTrip / 2, (1000 * report) / 3);
    return hasNews || this.#ticker.isUrgent ? gap : Infinity;
  }

  #tick() {
    const resend = this.#playback.hasGap;
    this.#playback.hasGap = false;
    this.#outbox.send({ type: "tick", roundTrip: this.#outbox.roundTrip / 1000, resend });
  }

  /** @param {Numbered} message @param {ArrayBuffer[]} [buffers] */
  #transmit(message, buffers) {
    const { take, generation } = this.frame;
    this.#reported = generation;
    // Whatever the message changes, the frames that follow from it are wanted at once.
    if (message.type !== "tick") this.#ticker.isUrgent = true;
    try {
      this.#source.send({ ...message, take, seen: generation }, buffers);
    } catch {
      this.#hadKernel = true;
      this.runLocally(true);
    }
  }

  /** @param {number} n @param {unknown} reply */
  #resolve(n, reply) {
    this.#awaited.get(n)?.(reply);
    this.#awaited.delete(n);
  }

  /** @param {Setup} setup @param {Frame} frame @param {number} acknowledged */
  #hearKernel(setup, frame, acknowledged) {
    [this.#source, this.#hadKernel, this.#heardAt] = [this.#kernel, true, performance.now()];
    clearTimeout(this.#askTimer);
    if (frame.more) this.#askTimer = setTimeout(() => this.#ask(), ASK_FOR_MORE_MS);
    this.#accept(setup, frame, acknowledged);
  }

  #ask() {
    if (!this.#outbox.sent.length) this.#outbox.send({ type: "sync" });
  }

  /** @param {Setup} setup @param {Frame} frame @param {number} acknowledged */
  #accept(setup, frame, acknowledged) {
    const wasAnswer = this.#outbox.acknowledge(acknowledged);
    if (!wasAnswer && !frame.ticked) this.#ticker.isUrgent = true; // Python changed something
    this.#answersWhileBlocking = !!frame.blocking && (wasAnswer || this.#answersWhileBlocking);
    if (frame.blocking && !this.#answersWhileBlocking) this.#ask(); // to learn whether it does
    this.#latestSetup = setup;
    this.#playback.receive(frame, this.isSending("pause"));
    this.#show();
  }

  /** Put playback's frame on the screen. In an animation frame, views are to draw at once. */
  #show(isInAnimationFrame = false) {
    clearTimeout(this.#flashTimer);
    const move = this.#outbox.pending.findLast(({ expected }) => "generation" in expected);
    if (!this.isEditing) this.#playback.goTo(move?.expected.generation);
    const [setup, { frame }] = [this.#latestSetup, this.#playback];
    const rules = (setup.panes ?? [setup]).map(({ rule }) => rule);
    const delay = setup.rule.mayFlash ? this.#guard.delay(frame, performance.now(), rules) : 0;
    if (delay) {
      this.#flashTimer = setTimeout(() => this.#show(), delay + 1);
      const { playing, speed, camera, goal } = frame;
      this.frame = { ...this.frame, playing, speed, camera, goal };
    } else [this.setup, this.frame] = [setup, frame];
    this.#review();
    this.dispatchEvent(new CustomEvent("change", { detail: { isInAnimationFrame } }));
  }

  get #mayAdvance() {
    const { base, next } = this.#playback;
    return next && base.playing && this.#isPlaying && !this.isEditing && !this.isSending("pause");
  }

  /** Start or stop the ticks and the animation, as the state now requires. */
  #review() {
    this.#ticker.review();
    if (!this.#mayAdvance) return this.#playback.rest();
    if (this.#isAnimating) return;
    this.#isAnimating = true;
    requestAnimationFrame((now) => {
      this.#isAnimating = false;
      if (this.#mayAdvance && this.#playback.advance(now, this.#frameGap)) this.#show(true);
      else this.#review();
    });
  }

  #checkKernel() {
    const [wasLive, { isLive }] = [this.#wasLive, this.#kernel];
    this.#wasLive = isLive;
    if (this.#source !== this.#kernel) {
      // A kernel that comes back had only lost its connection.
      if (isLive && !wasLive) this.#hearKernel(...this.#kernel.read());
      else if (this.note !== this.#lastNote) this.#show();
      this.#lastNote = this.note;
    } else if (!isLive) {
      this.runLocally(this.#hadKernel);
    } else if (this.#outbox.sent.length) {
      const last = this.#outbox.sent[this.#outbox.sent.length - 1];
      const silence = performance.now() - Math.max(last.sentAt, this.#heardAt);
      if (silence > PROBE_MS * Math.min(this.#outbox.sent.length, 10) && this.viewers.size) {
        this.#outbox.send({ type: "sync" }); // in case a reconnection lost the answer
      }
      this.#show();
    }
  }

  /** Let the page be its own source of frames, until the kernel is next heard. */
  runLocally(isKernelGone = false) {
    const wantsStillness = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const playing = this.frame.playing && !this.#hadKernel && !wantsStillness;
    // Of a board that is not sent whole, only the kernel's own last frame has a snapshot.
    const frame = this.frame.whole ? this.frame : this.#playback.base;
    const local = new LocalSource(
      this.setup,
      { ...frame, playing, take: undefined, ahead: undefined, blocking: false },
      {
        onFrame: (...heard) => this.#accept(...heard),
        onReply: (n, reply) => this.#resolve(n, reply),
        onEdits: (edits) => this.keeper.hear(edits),
      },
      this.keeper.current,
    );
    [this.#source, this.#isKernelGone] = [local, isKernelGone];
    // Messages that the kernel never obeyed are obeyed here. A stamp or a move needs Python,
    // so its ink is drawn instead.
    for (const { message, expected } of this.#outbox.sent) {
      for (const ink of message.type === "draw" ? [] : (expected.ink ?? []))
        local.send({ type: "draw", stroke: -message.n, n: 0, ...ink });
      local.send(message);
    }
    this.#accept(local.setup, local.frame(), 0);
  }
}
