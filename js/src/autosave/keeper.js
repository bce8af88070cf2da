// Keeps what is drawn on one widget, and offers what was drawn before in the same place.
//
// Each run that is drawn on has a number, and one record. The record is written only when the
// source of frames reports that this page has edited that run, so loading a page writes nothing.
/** @import {Connection} from "../link/connection.js" */
/** @import {Edits, Snapshot} from "../link/protocol.js" */
/** @import {Drawing} from "./store.js" */
import { holds, isClear, isSame, newRun, snapshotOnScreen, withEdits } from "../sim/drawing.js";
import { distinct, drawingsAt, forget, keep, prune, VERSION } from "./store.js";

const CHANGED = "life_widget.kept"; // an event of the window, so that every widget hears it
const NO_NAME = "this app does not say which notebook it is in";

/** A record's id. A renamed notebook has a copy in each place. @param {number | string} run @param {string} place */
const idOf = (run, place) => `${String(run).split(" ")[0]} ${place}`;

/** One for each connection. */
export class Keeper {
  /** The runs that this page has edited, whether or not storage took them.
   * @type {Map<number | undefined, {boards: Snapshot[], problem?: string}>} */
  #runs = new Map();
  /** The records of this place, read when they are next needed. @type {Drawing[] | undefined} */
  #stored;
  /** The id on offer: "" for none, or undefined if it is yet to be chosen. @type {string | undefined} */
  #offered;
  /** Numbers for the runs whose strokes the kernel has yet to answer. @type {number[]} */
  #unanswered = [];
  #inkLength = 0;
  /** The board that the run starts with, and the layer from which that was read. */
  #start = { boards: /** @type {Snapshot[]} */ ([]), layer: /** @type {unknown} */ (0) };
  /** The run last drawn on while there was no kernel. */
  #drawnAlone = 0;
  #hadKernel = true;
  #place;
  #connection;
  #notebook;

  /** @param {Connection} connection @param {any} notebook JupyterLab's document context, if any */
  constructor(connection, notebook) {
    this.#connection = connection;
    this.#notebook = notebook;
    this.#place = this.#findPlace();
    notebook?.pathChanged?.connect(() => this.#followRenaming());
    connection.addEventListener("change", () => this.#watch());
    for (const type of [CHANGED, "storage"]) addEventListener(type, this.#hearChange);
  }

  close() {
    for (const type of [CHANGED, "storage"]) removeEventListener(type, this.#hearChange);
  }

  /** @param {Event} event */
  #hearChange = (event) => {
    const { detail } = /** @type {CustomEvent} */ (event);
    this.#stored = undefined;
    // The last stroke on the widget that this one replaces can arrive after this one is shown.
    if (detail === this.#place && !this.#runs.size) this.#offered = undefined;
    if (!detail || this.#offered === undefined)
      this.#connection.dispatchEvent(new CustomEvent("change", { detail: {} }));
  };

  /** @param {string} [writtenPlace] */
  #announce(writtenPlace) {
    dispatchEvent(new CustomEvent(CHANGED, { detail: writtenPlace }));
  }

  /**
   * A copy of a notebook has the same cells, and a new notebook may take an old one's name, so both
   * name and cell must match. Where the notebook is not known, only this very widget does.
   */
  #findPlace(origin = this.#connection.setup.origin) {
    const { path, model } = this.#notebook ?? {};
    const server = document.getElementById("jupyter-config-data")?.textContent;
    const site = path && server ? JSON.parse(server).baseUrl : location.pathname;
    const savesCellIds = model?.nbformatMinor >= 5;
    const cell = (savesCellIds && origin?.cell) || origin?.code;
    const name = path || origin?.notebook || this.#connection.setup.modelId;
    return (
      JSON.stringify([site, origin?.folder, name, cell, origin?.number]) + (origin?.call ?? "")
    );
  }

  /** Newest first. */
  get #records() {
    if (this.#stored) return this.#stored;
    const { origin } = this.#connection.setup;
    // Release 0.2.0 filed a callback's boards by their rule and grid alone.
    const formerly =
      origin?.call !== undefined &&
      this.#findPlace({ ...origin, cell: "", code: origin.world, number: 1, call: "" });
    this.#stored = drawingsAt(this.#place, formerly || this.#place);
    return this.#stored;
  }

  #followRenaming() {
    const place = this.#findPlace();
    for (const each of this.#records) keep({ ...each, id: idOf(each.id, place), place });
    this.#offered &&= idOf(this.#offered, place);
    [this.#place, this.#stored] = [place, undefined];
  }

  #watch() {
    const { can, frame } = this.#connection;
    if (can.edit !== this.#hadKernel) {
      // A kernel that comes back lacks what was drawn without it. One that goes may take a drawing.
      if (can.edit) this.#offered = idOf(this.#drawnAlone, this.#place);
      else if (!this.#runs.size) this.#offered = undefined;
      [this.#hadKernel, this.#drawnAlone] = [can.edit, 0];
    }
    if (!can.edit) this.#drawnAlone = frame.drawing || this.#drawnAlone;
    this.#keepUnanswered();
  }

  /** Strokes sent to a busy or lost kernel may never get there, so they have a record meanwhile. */
  #keepUnanswered() {
    const { frame, setup, isWaiting } = this.#connection;
    const ink = isWaiting ? this.#connection.ink : [];
    const length = ink.reduce((sum, { cells }) => sum + cells.length, 0);
    if (length === this.#inkLength) return;
    [this.#inkLength, this.#stored] = [length, undefined];
    if (!length) this.#unanswered = [];
    // Each Clear on the way ends one run and begins another.
    const ends = [...ink.keys()].filter((i) => isClear(ink[i]));
    for (const [i, end] of [...ends, ink.length].entries()) {
      const isDrawnOn = ink.slice(ends[i - 1], end).some(({ cells }) => cells.length);
      const board = isDrawnOn && snapshotOnScreen({ frame, setup, ink: ink.slice(0, end) });
      this.#unanswered[i] ??= newRun();
      if (board) this.#write(this.#unanswered[i], withEdits(i ? [] : this.current, [board]));
    }
  }

  get #unansweredIds() {
    return this.#unanswered.map((run) => idOf(run, this.#place));
  }

  /** The source has changed a run's edits, in answer to this page. @param {Edits} edits */
  hear({ run, cause, boards: edited }) {
    const [own, boards] = [this.#recordOf(run), withEdits(this.#drawingOf(run), edited)];
    // Restore, Undo and Redo may only bring back what is kept already, which keeps its date.
    const isKept =
      ["restore", "undo", "redo"].includes(cause) &&
      (own ? [own] : this.#records).some((record) =>
        isSame(record.boards, boards, !own && this.#isFromOtherWorld(record)),
      );
    const problem = isKept ? "" : this.#write(run, boards);
    this.#runs.set(run, { boards, problem });
    if (!problem) forget(this.#unansweredIds);
    [this.#unanswered, this.#inkLength] = [[], 0];
    prune();
    this.#announce(this.#place);
  }

  /** Returns why it failed, if it did. @param {number} run @param {Snapshot[]} boards */
  #write(run, boards) {
    if (!boards.length) return ""; // a board that is wiped by hand leaves its last drawing
    const [place, world] = [this.#place, this.#connection.setup.origin?.world ?? ""];
    const [id, savedAt] = [idOf(run, place), Date.now()];
    return keep({ version: VERSION, id, place, world, savedAt, boards, isDismissed: false });
  }

  /** @param {number} [run] */
  #recordOf(run = 0) {
    return this.#records.find(({ id }) => id === idOf(run, this.#place));
  }

  /** @param {number} [run] */
  #drawingOf(run) {
    return this.#runs.get(run)?.boards ?? this.#recordOf(run)?.boards ?? [];
  }

  /** The drawing of the run on show. */
  get current() {
    return this.#drawingOf(this.#connection.frame.drawing);
  }

  /** Why the drawing on show is not being kept, if it is not. */
  get problem() {
    const { frame, setup } = this.#connection;
    const isUnnamed = frame.drawing && !this.#notebook?.path && !setup.origin?.notebook;
    return frame.notKept || this.#runs.get(frame.drawing)?.problem || (isUnnamed ? NO_NAME : "");
  }

  /** Whether the cell has been given another rule or size since. @param {Drawing} record */
  #isFromOtherWorld(record) {
    return record.world !== this.#connection.setup.origin?.world;
  }

  /** The present run's drawing, or else the board that it starts with. */
  get #onBoard() {
    const [{ frame, setup }, { current }] = [this.#connection, this];
    if (current.length) return current;
    const layer = frame.layers.cells;
    if (!this.#start.layer || (layer !== this.#start.layer && frame.generation === frame.start)) {
      const board = snapshotOnScreen({ frame, setup, ink: [] });
      this.#start = { layer, boards: board ? [board] : [] };
    }
    return this.#start.boards;
  }

  /** The drawings that could be restored, newest first. */
  get earlier() {
    const records = this.#records.filter(({ id }) => !this.#unansweredIds.includes(id));
    return distinct(records).filter(
      (record) => !holds(this.#onBoard, record.boards, this.#isFromOtherWorld(record)),
    );
  }

  /** @returns {Drawing | undefined} */
  get offer() {
    if (this.#offered === undefined) {
      // A reloaded page whose kernel still has a drawing has lost nothing.
      const [newest] = this.#connection.frame.drawing ? [] : this.#records;
      this.#offered = newest && !newest.isDismissed ? newest.id : "";
    }
    const offer = this.#offered ? this.earlier.find(({ id }) => id === this.#offered) : undefined;
    if (!offer) this.#offered = ""; // so that it does not come back in the middle of a stroke
    return offer;
  }

  /** Offer the next older drawing, or else the newest. */
  offerNext() {
    const { earlier } = this;
    const next = earlier.findIndex(({ id }) => id === this.#offered) + 1;
    this.#offered = (earlier[next] ?? earlier[0])?.id ?? "";
  }

  /** Stop offering, here and when the cell is next run. The drawings stay. */
  dismiss() {
    this.#stored = undefined;
    for (const drawing of this.earlier) keep({ ...drawing, isDismissed: true });
    [this.#offered, this.#stored] = ["", undefined];
  }

  /** Delete the drawing on offer, with any copies of it, and offer the next. */
  forget() {
    const { offer } = this;
    if (!offer) return;
    this.offerNext();
    forget(
      this.#records.filter((record) => isSame(record.boards, offer.boards)).map(({ id }) => id),
    );
    this.#announce();
  }

  /** Delete every drawing that this browser has kept, from any notebook. */
  forgetAll() {
    forget();
    this.#announce();
  }

  /** If the cell now asks for another rule or size, those stay if the cells suit them. */
  async restore() {
    const { offer } = this;
    if (!offer) return;
    const [{ boards }, cellsOnly] = [offer, this.#isFromOtherWorld(offer)];
    if (await this.#connection.request({ type: "restore", boards, cellsOnly })) this.#offered = "";
  }
}
