// What a drawing is: a run's first board and its edits, as snapshots. Only this file decides that.
/** @import {Ink} from "../link/outbox.js" */
/** @import {Frame, Layer, Setup, Snapshot} from "../link/protocol.js" */
import { aligned } from "../link/protocol.js";
import { drawn } from "./engine.js";
import { boundaryOf, layerOf, liveCells, snapshotOf } from "./rle.js";

const WHOLE_UP_TO = 512 * 512; // cells, as for the kernel's frames
const LONGEST_MIDDLE_BOARD = 20_000; // characters
const MOST_BOARDS = 10; // in one drawing

/** A number for a run that is drawn on without Python. */
export const newRun = () => Math.ceil(Math.random() * 2 ** 52);

/**
 * A drawing, brought up to date with some of its run's edits, of which the last is the run's last.
 * A long one keeps its first few boards and its last, so clicks during play never push out the start.
 * @param {Snapshot[]} drawing @param {Snapshot[]} edits
 */
export function withEdits(drawing, edits) {
  const latest = new Map([...drawing, ...edits].map((board) => [board.generation, board]));
  const gap = (/** @type {Snapshot} */ a, b = edits[edits.length - 1]) =>
    Number(BigInt(a.generation) - BigInt(b.generation));
  const boards = [...latest.values()].filter((b) => b.rows !== "0" && gap(b) <= 0).sort(gap);
  const last = boards.splice(-1);
  const earlier = boards.filter(({ runs }, i) => !i || runs.length <= LONGEST_MIDDLE_BOARD);
  return [...earlier.slice(0, MOST_BOARDS - 1), ...last];
}

/**
 * Whether one drawing has every board of another.
 * @param {Snapshot[]} drawing @param {Snapshot[]} other
 * @param {boolean} [cellsOnly] whether to overlook the rule, the grid and the position
 */
export function holds(drawing, other, cellsOnly) {
  const fields = /** @type {const} */ (["top", "left", "rule", "boundary"]);
  return other.every((a) =>
    drawing.some((b) => a.runs === b.runs && (cellsOnly || fields.every((f) => a[f] === b[f]))),
  );
}

/** @param {Snapshot[]} a @param {Snapshot[]} b @param {boolean} [cellsOnly] */
export const isSame = (a, b, cellsOnly) => holds(a, b, cellsOnly) && holds(b, a, cellsOnly);

/** @param {Ink} ink */
export const isClear = ({ veil }) => veil === 1;

/**
 * The board with the edits that the kernel has yet to obey, if the page has all of its cells.
 * @param {{frame: Frame, setup: Setup, ink: Ink[]}} shown @returns {Snapshot | null}
 */
export function snapshotOnScreen({ frame, setup, ink }) {
  const { whole, snapshot, layers, generation, means } = frame;
  if (means) return null; // of numbers, the page has only the shades
  let layer = whole ? layers.cells : snapshot && layerOf(snapshot);
  if (!layer) return snapshot ?? null;
  const grid = { ...setup.grid, infinite: setup.grid.infinite || !whole }; // so that the box can grow
  for (const each of ink) {
    if (isClear(each)) layer = { ...layer, values: new Uint8Array(layer.values.length) };
    else if (each.cells.length) layer = drawn(layer, grid, each.cells, each.state) ?? layer;
  }
  return snapshotOf(layer, setup, whole || !snapshot ? generation : BigInt(snapshot.generation));
}

/**
 * The part of a frame that shows a drawing's first board, with its later edits to come.
 * @param {Snapshot[]} drawing @param {Setup} setup
 * @returns {Partial<Frame> | null} null if it is for another rule or grid, or cannot be shown
 */
export function pictureOf(drawing, { grid, ruleInFiles = "" }) {
  const [first, ...later] = drawing.flatMap((board) => {
    const isHere = board.rule === ruleInFiles && board.boundary === boundaryOf(grid);
    const cells = isHere && layerOf(board);
    return cells ? { board, cells, generation: BigInt(board.generation) } : [];
  });
  if (!first) return null;
  const { board, cells, generation } = first;
  const window = { top: 0n, left: 0n, rows: grid.height, cols: grid.width, shift: 0 };
  const whole = (grid.infinite ? cells.values.length : grid.height * grid.width) <= WHOLE_UP_TO;
  const onGrid = (/** @type {Layer} */ layer) =>
    whole && !grid.infinite ? { ...window, values: aligned(layer, window) } : layer;
  const edits = later.map((edit) => [`edit+${edit.generation - generation}`, onGrid(edit.cells)]);
  return {
    generation,
    start: generation,
    end: generation,
    population: BigInt(liveCells(board).length),
    graph: [[], []],
    ending: null,
    labels: null,
    whole,
    snapshot: board,
    layers: { cells: onGrid(cells), ...Object.fromEntries(edits) },
  };
}
