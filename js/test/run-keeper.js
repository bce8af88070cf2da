// For tests/widget/test_drawings.py: a browser with storage, whose widgets have real connections.
// Each line of input is an event, and each line of output what the page then sends and offers.
import { createInterface } from "node:readline";
import { Connection } from "../src/link/connection.js";
import { fakeStorage, fakeWindow } from "./window.js";

let now = Date.now();
Date.now = () => now++;
globalThis.localStorage = fakeStorage();
fakeWindow();
const pages = new Map();
const sent = [];

function open(state) {
  const listeners = {};
  const model = {
    get: (name) => state[name],
    on: (name, listener) => Object.assign(listeners, { [name]: listener }),
    send: (message) => sent.push(message),
  };
  return { state, listeners, connection: new Connection(model) };
}

for await (const line of createInterface({ input: process.stdin })) {
  const { widget, setup, frame, messages = [], send, verb, close, wipe } = JSON.parse(line);
  const state = frame && { _setup: setup, _frame: Buffer.from(frame, "base64") };
  if (close || wipe) {
    for (const { connection } of pages.values()) connection.close();
    pages.clear();
  }
  if (wipe) globalThis.localStorage = fakeStorage();
  if (!pages.has(widget)) pages.set(widget, open(state));
  const page = pages.get(widget);
  const { keeper } = page.connection;
  for (const message of messages) page.listeners["msg:custom"](message);
  if (state) page.listeners["change:_frame"](Object.assign(page.state, state));
  if (send) page.connection.send(send);
  if (verb) keeper[verb]();
  await new Promise(setImmediate);
  const { offer, earlier, problem } = keeper;
  const stored = Object.values(localStorage).map(JSON.parse);
  console.log(JSON.stringify({ sent: sent.splice(0), offer, earlier, problem, stored }));
}
process.exit();
