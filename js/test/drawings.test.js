import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, mock, test } from "node:test";
import { Keeper } from "../src/autosave/keeper.js";
import { drawingsAt, keep, prune } from "../src/autosave/store.js";
import { layerOf, snapshotOf } from "../src/sim/rle.js";
import { fakeStorage, fakeWindow } from "./window.js";

const text = readFileSync(new URL("fixtures/drawing-version-1.json", import.meta.url), "utf8");
const STORED = JSON.parse(text);
const ITEM = `life_widget.drawing.${STORED.id}`;
const ORIGIN = {
  folder: "5c1a0e7b9d3f2468",
  notebook: "",
  cell: "0f9e8d7c6b5a4321",
  code: "a1b2c3d4e5f60718",
  number: 1,
  world: STORED.world,
};
const DAY = 86_400_000;

const useStorage = (get) =>
  Object.defineProperty(globalThis, "localStorage", { get, configurable: true });
mock.timers.enable({ apis: ["Date"] });
beforeEach(() => {
  const storage = fakeStorage({ [ITEM]: text });
  useStorage(() => storage);
  mock.timers.setTime(STORED.savedAt + DAY);
  fakeWindow();
});

/** A widget in JupyterLab. */
function widget({ path = "lesson.ipynb", minor = 5, drawing = 0, ...origin } = {}) {
  const sent = [];
  const connection = Object.assign(new EventTarget(), {
    setup: { modelId: String(Math.random()), origin: { ...ORIGIN, ...origin } },
    frame: { drawing, layers: {} },
    can: { edit: true },
    request: async (message) => sent.push(message),
  });
  const listeners = [];
  const pathChanged = { connect: (listener) => listeners.push(listener) };
  const notebook = path && { path, model: { nbformatMinor: minor }, pathChanged };
  const keeper = new Keeper(connection, notebook);
  function change(run, runs) {
    if (run) keeper.hear({ run, cause: "draw", boards: [{ ...STORED.boards[0], runs }] });
    connection.frame = { drawing: run, layers: {} };
    connection.dispatchEvent(new Event("change"));
    mock.timers.tick(1000);
  }
  function rename(path) {
    notebook.path = path;
    for (const listener of listeners) listener();
  }
  return { keeper, connection, sent, change, rename };
}
const offered = ({ keeper }) => keeper.offer?.boards[0].runs;

test("a drawing in version 1 is offered, and sent only when asked for", async () => {
  const { keeper, sent } = widget({ code: "the cell was edited" });
  assert.deepEqual([keeper.offer, sent], [STORED, []]);
  await keeper.restore();
  assert.deepEqual(sent, [{ type: "restore", boards: STORED.boards, cellsOnly: false }]);
});

test("nothing is offered in another notebook, cell, widget, folder or account", () => {
  const others = [
    { path: "copy.ipynb" },
    { path: "" },
    { cell: "x" },
    { number: 2 },
    { folder: "x" },
  ];
  for (const other of others) assert.equal(offered(widget(other)), undefined);
  fakeWindow("/user/ada/");
  assert.equal(offered(widget()), undefined);
});

test("where cell ids do not last, the cell's code is what must match", () => {
  widget({ minor: 4 }).change(1, "2o!");
  assert.equal(offered(widget({ minor: 4, cell: "new" })), "2o!");
  assert.equal(offered(widget({ minor: 4, code: "other" })), undefined);
});

test("a host that does not name its notebook offers nothing to another widget", () => {
  const first = widget({ path: "" });
  first.change(1, "2o!");
  assert.match(first.keeper.problem, /which notebook/);
  assert.equal(offered(widget({ path: "" })), undefined);
});

test("a stray click does not replace the drawing, and Clear does not forget it", () => {
  const first = widget();
  first.change(1, "o!");
  first.change(0);
  const next = widget();
  assert.equal(offered(next), "o!");
  next.keeper.offerNext();
  assert.equal(offered(next), "3o!");
});

test("a dismissed drawing is not offered again, but can be asked for", () => {
  widget().keeper.dismiss();
  const next = widget();
  assert.equal(offered(next), undefined);
  next.keeper.offerNext();
  assert.equal(offered(next), "3o!");
});

test("a reloaded page whose kernel has the drawing offers nothing", () => {
  assert.equal(offered(widget({ drawing: 7 })), undefined);
});

test("drawings follow a notebook that is renamed", () => {
  const each = widget();
  each.change(1, "o!");
  each.rename("mine.ipynb");
  each.change(1, "2o!");
  const runs = (path) => widget({ path }).keeper.earlier.map(({ boards }) => boards[0].runs);
  assert.deepEqual(runs("mine.ipynb"), ["2o!", "3o!"]);
  assert.deepEqual(runs("lesson.ipynb"), ["o!", "3o!"]);
});

test("a callback's board is offered its own drawings, and those that 0.2.0 filed by world", () => {
  widget({ cell: "", code: STORED.world }).change(1, "o!");
  widget({ call: "a" }).change(2, "2o!");
  assert.deepEqual(
    ["a", "b"].map((call) => offered(widget({ call }))),
    ["2o!", "o!"],
  );
});

test("a stroke that is heard of after the cell has run again is offered", () => {
  const [old, next] = [widget(), widget()];
  assert.equal(offered(next), "3o!");
  old.change(1, "2o!");
  assert.equal(offered(next), "2o!");
});

test("Forget all leaves only what is not ours", () => {
  localStorage.theirs = "x";
  widget({ cell: "x" }).change(1, "o!");
  widget().keeper.forgetAll();
  assert.deepEqual(Object.keys(localStorage), ["theirs"]);
});

test("what was drawn without the kernel is offered when it comes back", () => {
  const each = widget({ cell: "x" });
  each.connection.can = { edit: false };
  each.change(0);
  each.change(1, "4o!");
  assert.equal(offered(each), undefined);
  each.keeper.hear({ run: 2, cause: "draw", boards: STORED.boards }); // a stroke sent long ago
  each.connection.can = { edit: true };
  each.change(2, "3o!");
  assert.equal(offered(each), "4o!");
});

test("storage is bounded in age, number and size, and other items are left alone", () => {
  localStorage.theirs = "x".repeat(2e6);
  mock.timers.setTime(STORED.savedAt + 91 * DAY);
  assert.deepEqual([drawingsAt(STORED.place), Object.keys(localStorage)], [[], ["theirs"]]);
  const add = (id, place, runs) =>
    prune(
      keep({
        ...STORED,
        id,
        place,
        savedAt: Date.now() + id,
        boards: [{ ...STORED.boards[0], runs }],
      }),
    );
  for (let id = 1; id < 9; id++) add(id, "here", `${id}o!`);
  assert.deepEqual(
    drawingsAt("here").map(({ id }) => id),
    [8, 7, 6, 5, 4],
  );
  for (let id = 10; id < 40; id++) add(id, `${id}`, "bo".repeat(50_000));
  assert.ok(Object.values(localStorage).join("").length <= 3e6);
  assert.equal(drawingsAt("39").length, 1);
});

test("a damaged item is not offered, and a later release's is kept", () => {
  for (const damaged of ["{", "null", text.replace('"top": "2"', '"top": "x"')]) {
    localStorage[ITEM] = damaged;
    assert.equal(offered(widget()), undefined);
  }
  localStorage[ITEM] = JSON.stringify({ ...STORED, version: 2 });
  assert.deepEqual([offered(widget()), ITEM in localStorage], [undefined, true]);
});

test("with storage full or blocked, the page says so, and Reset still has the drawing", () => {
  const refuse = () => {
    throw new DOMException("No");
  };
  for (const spoil of [
    () => mock.method(Object.getPrototypeOf(localStorage), "setItem", refuse),
    () => useStorage(refuse),
  ]) {
    spoil();
    const each = widget();
    each.change(1, "2o!");
    assert.equal(each.keeper.current[0].runs, "2o!");
    assert.match(each.keeper.problem, /full or blocked/);
  }
});

test("every state survives a snapshot", () => {
  const values = Uint8Array.from({ length: 900 }, (_, i) => (i % 7 < 5 ? 255 - (i % 255) : 0));
  const layer = { top: -(2n ** 70n), left: 4n, rows: 30, cols: 30, shift: 0, values };
  const setup = { grid: { infinite: true, boundary: "infinite" }, rule: { states: 256 } };
  assert.deepEqual(layerOf(snapshotOf(layer, setup, 0n)), layer);
});
