import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Outbox } from "../src/outbox.js";
import { decodeFrame, encodeMessage } from "../src/protocol.js";

const fixture = JSON.parse(readFileSync(new URL("fixtures/wire.json", import.meta.url)));

test("the fixture frame decodes exactly", () => {
  const frame = decodeFrame(Buffer.from(fixture.frame, "base64"));
  assert.equal(frame.generation, 2n ** 70n);
  assert.equal(frame.camera.row, -(2n ** 64n));
  assert.deepEqual(frame.selection, [0n, -1n, 2n, 3n]);
  assert.equal(frame.notice.text, "<b>é");
  for (const [name, { values, top, shift }] of Object.entries(fixture.layers)) {
    const layer = frame.layers[name];
    assert.deepEqual([...layer.values], values.flat());
    assert.deepEqual([layer.top, layer.rows, layer.shift], [BigInt(top), values.length, shift]);
  }
});

test("a stroke encodes as the fixture message", () => {
  const message = { type: "draw", stroke: 1, state: 1, cells: [2n ** 70n, -3n] };
  assert.deepEqual(encodeMessage(message), fixture.message);
});

test("a stroke is batched, whole and in order, while the kernel is slow", () => {
  const sent = [];
  const outbox = new Outbox((message) => sent.push(message));
  for (const i of [1, 2, 3]) outbox.stream({ type: "draw", stroke: 1, cells: [i, i] }, {});
  assert.equal(sent.length, 1);
  outbox.send({ type: "play" });
  assert.deepEqual(
    sent.map((message) => message.cells),
    [[1, 1], [2, 2, 3, 3], undefined],
  );
  outbox.acknowledge(2);
  assert.deepEqual(
    outbox.pending.map(({ message }) => message.type),
    ["play"],
  );
});
