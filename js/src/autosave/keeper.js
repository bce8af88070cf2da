// Keeps what is drawn on one widget, and finds what was drawn on those that its cell made before.
/** @import {Connection} from "../link/connection.js" */
/** @import {Snapshot} from "../link/protocol.js" */
/** @import {Drawing} from "./store.js" */
import { snapshotOnScreen, withEdit } from "../sim/drawing.js";
import { drawingsAt, isSame, keep, VERSION } from "./store.js";

const REST_MS = 200; // a drawing is fetched once it has stopped changing for this long
const KEPT = "life_widget.kept"; // an event of the window, which every widget's copy of this hears

const newId = () => Math.random().toString(36).slice(2);

/** One for each connection. */
export class Keeper {
  /** The drawing that the present run began with, if it is known. @type {Snapshot[]} */
  current = [];
  /** Earlier drawings, newest first. @type {Drawing[]} */
  #earlier = [];
  /** Which of them is on offer; none if negative. */
  #offered = -1;
  #id = newId();
  #place = "";
  #edition = 0;
  #inkLength = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #hadKernel = true;
  #hasKept = false;
  #connection;
  #notebook;

  /** @param {Connection} connection @param {any} notebook JupyterLab's document context, if any */
  constructor(connection, notebook) {
    this.#connection = connection;
    this.#notebook = notebook;
    if (!connection.setup.origin) return;
    this.#place = this.#findPlace();
    // A reloaded page whose kernel still has the drawing has lost nothing.
    this.#look(!connection.frame.drawing);
    notebook?.pathChanged?.connect(() => this.#followRenaming());
    connection.addEventListener("change", () => this.#watch());
    addEventListener(KEPT, this.#lookAgain);
  }

  close() {
    removeEventListener(KEPT, this.#lookAgain);
  }

  /** The widget that this one replaces may still have been fetching its last stroke. @param {Event} event */
  #lookAgain = (event) => {
    if (this.#hasKept || /** @type {CustomEvent} */ (event).detail !== this.#place) return;
    this.#look(!this.#edition);
    this.#connection.dispatchEvent(new CustomEvent("change", { detail: {} }));
  };

  /**
   * A copy of a notebook has the same cells, and a new notebook may take an old one's name, so both
   * name and cell must match. Where the notebook is not known, only this very widget does.
   */
  #findPlace() {
    const { origin, modelId } = this.#connection.setup;
    const { path, model } = this.#notebook ?? {};
    const server = document.getElementById("jupyter-config-data")?.textContent;
    const site = path && server ? JSON.parse(server).baseUrl : location.pathname;
    const savesCellIds = model?.nbformatMinor >= 5;
    const cell = (savesCellIds && origin?.cell) || origin?.code;
    const name = path || origin?.notebook || modelId;
    return JSON.stringify([site, origin?.folder, name, cell, origin?.number]);
  }

  /** @param {boolean} mayOffer */
  #look(mayOffer) {
    this.#earlier = drawingsAt(this.#place);
    this.#offered = mayOffer && !this.#earlier[0]?.isDismissed ? 0 : -1;
  }

  #followRenaming() {
    const [drawings, place] = [drawingsAt(this.#place), this.#findPlace()];
    for (const drawing of drawings) keep({ ...drawing, id: newId(), place });
    [this.#place, this.#id] = [place, newId()];
  }

  #watch() {
    const { frame, can } = this.#connection;
    if (can.edit !== this.#hadKernel) {
      // A kernel that comes back lacks what was drawn without it. One that goes may take a drawing.
      if (can.edit ? this.#edition : !this.current.length) this.#look(true);
      if (can.edit) this.current = [];
      [this.#hadKernel, this.#id, this.#edition] = [can.edit, newId(), 0];
    }
    this.#keepUnanswered();
    const edition = frame.drawing ?? 0;
    if (edition === this.#edition) return;
    this.#edition = edition;
    clearTimeout(this.#timer);
    if (edition) this.#timer = setTimeout(() => this.#fetch(), REST_MS);
    else [this.current, this.#id] = [[], newId()]; // a new run does not replace the old one
  }

  /** What is drawn while the kernel is busy or out of reach may never get there. */
  #keepUnanswered() {
    const connection = this.#connection;
    const ink = connection.isWaiting ? connection.ink : [];
    const length = ink.reduce((sum, { cells }) => sum + cells.length, 0);
    const board = length && length !== this.#inkLength && snapshotOnScreen(connection);
    this.#inkLength = length;
    if (!board || board.rows === "0") return;
    this.#keep(withEdit(this.current, board));
  }

  async #fetch() {
    const edition = this.#edition;
    /** @type {Snapshot[] | undefined} */
    const boards = await this.#connection.request({ type: "drawing" });
    if (!boards) return;
    if (edition === this.#edition) this.current = boards;
    if (boards.length) this.#keep(boards);
  }

  /** @param {Snapshot[]} boards */
  #keep(boards) {
    const [id, place, savedAt] = [this.#id, this.#place, Date.now()];
    const world = this.#connection.setup.origin?.world ?? "";
    keep({ version: VERSION, id, place, world, savedAt, boards, isDismissed: false });
    this.#hasKept = true;
    dispatchEvent(new CustomEvent(KEPT, { detail: place }));
  }

  /** Those that differ from what is on the board. */
  get earlier() {
    return this.#earlier.filter(({ boards }) => !isSame(boards, this.current));
  }

  /** @returns {Drawing | undefined} */
  get offer() {
    return this.earlier[this.#offered];
  }

  /** Offer the next older drawing, or else the newest. */
  offerNext() {
    this.#offered = (this.#offered + 1) % this.earlier.length;
  }

  /** Stop offering, here and when the cell is next run. The drawings stay. */
  dismiss() {
    this.#offered = -1;
    const known = new Set(this.#earlier.map(({ id }) => id));
    for (const drawing of drawingsAt(this.#place))
      if (known.has(drawing.id)) keep({ ...drawing, isDismissed: true });
  }

  /** If the cell now asks for another rule or size, those stay if the cells suit them. */
  async restore() {
    const { offer } = this;
    if (!offer) return;
    const cellsOnly = offer.world !== this.#connection.setup.origin?.world;
    this.#id = newId(); // so that what was drawn meanwhile is kept too
    if (await this.#connection.request({ type: "restore", boards: offer.boards, cellsOnly }))
      this.#offered = -1;
  }
}
