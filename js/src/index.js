// The entry points: anywidget's, and an exported page's.
/** @import {Model} from "./link/kernel.js" */
/** @import {Setup} from "./link/protocol.js" */
import { Connection } from "./link/connection.js";
import { saveWhatIsShown } from "./link/notebook.js";
import { QuizView } from "./quiz.js";
import { View } from "./view.js";

/** @param {Model} model */
const isQuiz = (model) => "quiz" in model.get("_setup");

/** Called once for each model. */
export default function widget() {
  /** @type {Connection | undefined} */
  let connection;
  return {
    /** @param {{model: Model}} context */
    initialize({ model }) {
      saveWhatIsShown(model.widget_manager);
      if (!isQuiz(model)) connection = new Connection(model);
      return () => connection?.close();
    },
    /** @param {{model: Model, el: HTMLElement}} context */
    render({ model, el }) {
      const controller = new AbortController();
      if (isQuiz(model)) new QuizView(model, el, controller.signal);
      else {
        connection ??= new Connection(model);
        new View(connection, el, controller.signal);
      }
      return () => controller.abort();
    },
  };
}

/** @param {HTMLElement} element @param {Setup} setup @param {string} frame in base64 */
export function showSaved(element, setup, frame) {
  /** @type {Record<string, unknown>} */
  const state = {
    _setup: setup,
    _frame: Uint8Array.from(atob(frame), (byte) => byte.charCodeAt(0)),
  };
  const model = { get: (/** @type {string} */ name) => state[name], on() {}, send() {} };
  const { signal } = new AbortController();
  if (isQuiz(model)) new QuizView(model, element, signal);
  else new View(new Connection(model, true), element, signal);
}
