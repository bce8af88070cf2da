// The Python kernel as a source of frames, reached through anywidget's model.
/** @import {Numbered} from "./protocol.js" */
/** @import {FrameSource, Listener} from "./source.js" */
import { decodeFrame, decodeSetup, encodeMessage } from "./protocol.js";

/**
 * @typedef {object} Model the part of anywidget's model that is used here
 * @property {(name: string) => any} get
 * @property {(name: string, callback: (...args: any[]) => void) => void} on
 * @property {(content: unknown, callbacks?: unknown, buffers?: ArrayBuffer[]) => void} send
 * @property {any} [widget_manager]
 */

/** @implements {FrameSource} */
export class KernelSource {
  can = { edit: true, export: true, nameObjects: true, changeTheme: true, leap: true };
  note = "";
  #client = Math.random().toString(36).slice(2, 10);
  /** @type {{comm_live?: boolean} | undefined} */
  #jupyterModel;
  #model;

  /** @param {Model} model @param {Listener} listener */
  constructor(model, listener) {
    this.#model = model;
    for (const trait of ["_frame", "_setup"]) {
      model.on(`change:${trait}`, () => listener.onFrame(...this.read()));
    }
    model.on("msg:custom", ({ client, n, reply, edits }) => {
      if (client !== this.#client) return;
      if (edits) listener.onEdits(edits);
      else listener.onReply(n, reply ?? null);
    });
  }

  /** What the kernel last sent. @returns {Parameters<Listener["onFrame"]>} */
  read() {
    const frame = decodeFrame(this.#model.get("_frame"));
    return [decodeSetup(this.#model.get("_setup")), frame, frame.acks[this.#client] ?? 0];
  }

  /** Throws if the kernel is dead. @param {Numbered} message @param {ArrayBuffer[]} [buffers] */
  send(message, buffers) {
    this.#model.send({ ...encodeMessage(message), client: this.#client }, undefined, buffers);
  }

  /** Only Jupyter's own model can tell a page with no kernel from a kernel that is busy. */
  async findJupyterModel() {
    try {
      const { modelId } = this.#model.get("_setup");
      this.#jupyterModel = await this.#model.widget_manager.get_model(modelId);
    } catch {
      // A host such as marimo has no manager, so its kernel is assumed to be there.
    }
  }

  /** JupyterLab's document, which knows the notebook's path. Other hosts have none. */
  get notebook() {
    return this.#model.widget_manager?.context;
  }

  /** What JupyterLab knows of the kernel. @returns {{status?: string, connectionStatus?: string}} */
  get health() {
    return this.#model.widget_manager?.kernel ?? {};
  }

  get isLive() {
    return this.#jupyterModel?.comm_live !== false;
  }
}
