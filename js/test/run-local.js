// For tests/widget/test_protocol.py: sends scripts of messages to the page's own source of frames,
// and prints what answers each.
import { readFileSync } from "node:fs";
import { decodeFrame, decodeSetup, encodeMessage } from "../src/link/protocol.js";
import * as tones from "../src/paint/tones.js";
import { LocalSource } from "../src/sim/local.js";

let now = 0;
performance.now = () => now;

const revived = (_, value) =>
  /^-?\d+$/.test(value) && typeof value === "string" ? BigInt(value) : value;

const answers = [];
for (const { setup, frame, script, drawing } of JSON.parse(readFileSync(0, "utf8"))) {
  const heard = [];
  let reply, edits;
  const listener = {
    onEdits: (news) => {
      edits = news;
    },
    onReply: (_, answer) => {
      reply = answer;
    },
    onFrame: (setup, frame) => {
      const layers = Object.entries(frame.layers).filter(([, layer]) => layer);
      const listed = layers.map(([name, layer]) => [name, { ...layer, values: [...layer.values] }]);
      heard.push(
        encodeMessage({
          setup,
          frame: { ...frame, layers: Object.fromEntries(listed) },
          reply,
          edits,
        }),
      );
      edits = undefined;
    },
  };
  const last = decodeFrame(Buffer.from(frame, "base64"));
  const source = new LocalSource(decodeSetup(setup), last, listener, drawing);
  for (const { send, wait = 0 } of script) {
    now += 1000 * wait;
    // Inside the page a field without a value is null. On the wire it is left out.
    const message = { speed: null, overlay: null, camera: null, ...send };
    await source.send({ ...JSON.parse(JSON.stringify(message), revived), boards: send.boards });
  }
  answers.push(heard);
}
console.log(JSON.stringify({ answers, tones }));
