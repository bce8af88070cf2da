// For tests/widget/test_protocol.py: runs boards without a kernel, and prints each generation.
import { readFileSync } from "node:fs";
import { decodeFrame } from "../src/protocol.js";
import { Standalone } from "../src/standalone/source.js";
import { AGE, BIRTH, DEATH, DYING, DYINGS, GRID, SHADE, SHADES, TRAIL } from "../src/tones.js";

const steps = JSON.parse(readFileSync(0, "utf8")).map(({ setup, frame }) => {
  const source = new Standalone(setup, decodeFrame(Buffer.from(frame, "base64")));
  return Array.from({ length: 12 }, () => {
    const { counts, next } = source.frame().layers;
    const rle = source.obey({ type: "export" });
    source.obey({ type: "step", by: 1 });
    while (source.frame().goal !== null) source.obey({ type: "tick" });
    return { rle, counts: [...counts.values], next: [...next.values] };
  });
});
const tones = { AGE, BIRTH, DEATH, DYING, DYINGS, GRID, SHADE, SHADES, TRAIL };
console.log(JSON.stringify({ steps, tones }));
