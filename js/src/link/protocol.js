// What crosses the wire. life_widget/widget/wire/protocol.py is the other end, and
// js/test/fixtures has an example of every message and field, which both ends are tested against.

export const FRAME_VERSION = 1;

/**
 * @typedef {[bigint, bigint, bigint, bigint]} Box half-open top, left, bottom, right
 * @typedef {{row: bigint, col: bigint, ago?: bigint}} Cell on a space-time diagram, `ago` is
 *   how many rows above the newest the pointer is
 * @typedef {{row: bigint, col: bigint, down: number, across: number, zoom: number}} Spot
 * @typedef {Spot | {box: Box} | null} Camera null frames the whole board
 * @typedef {{transposed: boolean, flipRows: boolean, flipCols: boolean}} Turn
 *
 * @typedef {{type: "tick", roundTrip: number, resend: boolean}
 *   | {type: "sync"}
 *   | {type: "play"}
 *   | {type: "pause", generation: bigint}
 *   | {type: "step", by: number}
 *   | {type: "seek", generation: bigint}
 *   | {type: "reset"}
 *   | {type: "speed", speed: number | null, tour?: "sets" | "restores"}
 *   | {type: "view", width: number, height: number, ratio: number, dark: boolean}
 *   | {type: "camera", camera: Camera}
 *   | {type: "fit"}
 *   | {type: "follow", follow: boolean}
 *   | {type: "theme", theme: string}
 *   | {type: "overlay", overlay: string | null}
 *   | {type: "dismiss"}
 *   | {type: "random"}
 *   | {type: "clear"}
 *   | {type: "set", name: string, value: string | number}
 *   | {type: "toggle", part: "birth" | "survival", count: number}
 *   | {type: "unbound"}
 *   | {type: "draw", stroke: number, state: number, cells: bigint[]}
 *   | {type: "brush", value?: number[], radius?: number}
 *   | {type: "click", row: bigint, col: bigint}
 *   | {type: "stamp", source: string, top: bigint, left: bigint} & Turn
 *   | {type: "select", box?: Box | null, all?: boolean}
 *   | {type: "move", down: bigint | number, across: bigint | number} & Partial<Turn>
 *   | {type: "erase"}
 *   | {type: "fill"}
 *   | {type: "undo"}
 *   | {type: "redo"}
 *   | {type: "library"}
 *   | {type: "phase", source: string}
 *   | {type: "open", source: string}
 *   | {type: "restore", boards: Snapshot[], cellsOnly: boolean}
 *   | {type: "upload", offset: number, size: number, name?: string}
 *   | {type: "export", format: "rle" | "python", selected?: boolean, cut?: boolean}
 * } Message what the page asks of its source of frames
 * @typedef {Message & {n: number, wantsReply?: boolean, take?: number, seen?: bigint}} Numbered
 *   a message as it is sent, with the take and generation that were on the screen
 *
 * @typedef {object} Layer a picture whose corner is the cell (top, left)
 * @property {bigint} top
 * @property {bigint} left
 * @property {number} rows
 * @property {number} cols
 * @property {number} shift each value stands for a block 2**shift cells square
 * @property {Uint8Array | Uint16Array | Uint32Array | Float64Array} values
 *
 * @typedef {object} Rule
 * @property {string} text
 * @property {number} states
 * @property {string | null} table 512 outcomes, "0" or "1", in MAP order
 * @property {number[][]} [tree] a rule table's levels: down, across, then a node for each
 *   node and state. The last level gives the next state.
 * @property {boolean} hasKernel whether the convolution overlay can explain it
 * @property {number[][]} kernel what the engine convolves with
 * @property {number[][]} neighborhood the weights for the counts that overlays show
 * @property {number[] | null} birth null unless a count decides
 * @property {number[] | null} survival
 * @property {boolean} hasToggles whether the Settings tab's birth and survival switches can set it
 * @property {boolean} hexagonal
 * @property {boolean} isFunction
 * @property {boolean} mayFlash
 * @property {string[]} [names] one for each state
 * @property {boolean} [hasColors] whether the palettes end with a colour for each state but 0
 * @property {number[]} [scale] the values that the first and last states stand for
 * @property {string[]} [labels] those values, as a legend writes them
 * @property {number} [blank] the number in an empty cell
 * @property {boolean} [isWhole] whether the numbers are whole ones
 * @property {boolean} [isRgb] whether a state is a colour, as 0xRRGGBB
 * @property {boolean} [hasShow] whether a function of the user's turns the numbers into the picture
 * @property {boolean} strobes
 *
 * @typedef {object} Grid pairs are [top and bottom, the sides]
 * @property {string} kind Golly's letter, or "" for the infinite plane
 * @property {boolean} infinite along one axis or both, whose side is then 0; derived on decoding
 * @property {boolean[]} twists
 * @property {number[]} shifts
 * @property {number} height
 * @property {number} width
 * @property {string} boundary
 *
 * @typedef {object} Mark
 * @property {string[]} box
 * @property {number[] | null} cells row, col, ... from the box's corner; null for the whole box
 * @property {string | null} text
 * @property {string | null} color
 * @property {string[] | null} generations start, stop and step
 * @property {number[][] | null} velocity down and across, each as [cells, generations]
 *
 * @typedef {object} Stop
 * @property {string} generation
 * @property {string | null} text
 * @property {string[] | "pattern" | null} region
 * @property {number | "max" | null} speed
 *
 * @typedef {object} Setup what seldom changes
 * @property {string | null} modelId
 * @property {string} theme
 * @property {string[][]} palettes for a light host, and for a dark one
 * @property {string[]} controls
 * @property {boolean} editable
 * @property {number | null} cellSize
 * @property {string | null} overlay
 * @property {Grid} grid
 * @property {Rule} rule
 * @property {string[]} [edits] the types of message that change the run
 * @property {Origin} [origin]
 * @property {number} [diagramRows] for a board one row high: the generations shown at once
 * @property {string} [ruleName]
 * @property {string} [ruleInFiles] "" if no pattern file can hold the rule
 * @property {Record<string, string>} [namedRules]
 * @property {number} [density]
 * @property {number} [channels] the numbers in each cell
 * @property {boolean} [hearsClicks] whether Python has a callback for them
 * @property {Mark[]} [marks]
 * @property {Stop[]} [stops] in order
 * @property {number} [paletteVersion]
 * @property {{label: string, rule: Rule, palettes?: string[][], channels?: number}[]} [panes] only in a comparison
 *
 * @typedef {object} Origin digests that are the same when a cell is run again; "" if not known
 * @property {string} folder
 * @property {string} notebook
 * @property {string} cell its id
 * @property {string} code
 * @property {number} number which of the cell's widgets
 * @property {string} [call] for a widget made by a callback, the choice that it was made for
 * @property {string} world the rule and grid that the widget began with
 *
 * @typedef {object} Snapshot a whole board as text. Browsers store these, so fields cannot change
 * @property {string} generation
 * @property {string} top
 * @property {string} left
 * @property {string} rows
 * @property {string} cols
 * @property {string} runs the cells in that box, as in RLE
 * @property {string} rule "" if no pattern file can hold it
 * @property {string} boundary "infinite", or a grid as Golly spells it
 *
 * @typedef {object} Edits sent to the page whose message has changed a run that is drawn on
 * @property {number} run as in the frame's `drawing`
 * @property {Message["type"]} cause
 * @property {Snapshot[]} boards at least the run's first board and its last edit
 *
 * @typedef {object} Notice
 * @property {string} text
 * @property {boolean} [is_error]
 * @property {string | null} [offer]
 * @property {Message | null} [accept]
 * @property {number} [id] new for each of the kernel's
 *
 * @typedef {object} Brush
 * @property {number[]} value a state, a number, or one for each channel
 * @property {number} radius
 * @property {number} [shade] how the value is drawn, if the rule has a `show`
 *
 * @typedef {object} Frame
 * @property {number} version
 * @property {number} serial makes each frame differ from the last, so that Jupyter sends it
 * @property {Record<string, number>} acks the last message obeyed from each client
 * @property {boolean} ticked whether it answers a tick during play
 * @property {boolean} [more] the kernel may be holding a later frame back
 * @property {number} [take] changes whenever the frames sent before may have become wrong
 * @property {{after: bigint, report: number, frames: Frame[]}} [ahead] the coming frames of play,
 *   which follow the generation `after`; the kernel wants a tick at least every `report` seconds
 * @property {Frame[]} [recording] in a saved page: the pictures that it plays, in order
 * @property {Brush | null} [brush] only if the board is editable
 * @property {boolean} [adjacent] in a coming frame: "before" is the cells of the frame before
 * @property {boolean} [blocking] a cell is playing the board, and sends frames without ticks
 * @property {bigint} generation
 * @property {bigint} population
 * @property {bigint} start
 * @property {bigint} end
 * @property {bigint | null} goal
 * @property {string | null} [replayEnd] up to here, a function's generations are kept ones, not new
 * @property {number[][]} graph x from 0 to 1000, and y from 0 to 100
 * @property {(number | null)[][]} [lines] in place of the graph's y: one for each state but 0, or
 *   the mean. They are null for generations that ran under a rule with other states
 * @property {string[]} [printed] the last lines that a step function has printed
 * @property {(number | false)[]} [means] of each board that holds numbers
 * @property {string} [peak] the population at which y is 100
 * @property {boolean} playing
 * @property {number | null} speed null is as fast as possible
 * @property {number | null} [ownSpeed] the speed last chosen by the user, not by a tour's stop
 * @property {Camera} camera
 * @property {boolean} follow
 * @property {string} activity
 * @property {Notice | null} notice
 * @property {boolean} [whole] whether the layers hold every live cell
 * @property {Box | null} selection
 * @property {Snapshot} [snapshot] the live cells, if the layers lack some but there are few
 * @property {number} [drawing] the run's number if it has been drawn on by hand, and else 0
 * @property {string} [notKept] why no snapshot can hold that drawing
 * @property {boolean} [overlayFailed]
 * @property {boolean} [canUndo]
 * @property {boolean} [canRedo]
 * @property {string[] | null} [ending] the generation at which the run settled, and its period
 * @property {[number, number, number, number, string][] | null} [labels] from the "next" layer
 * @property {string[]} [populations]
 * @property {(number | null)[]} [differing]
 * @property {Record<string, Layer | undefined>} layers
 *
 * @typedef {object} Stamp
 * @property {string} source
 * @property {string} name
 * @property {string | null} kind
 * @property {string} about
 * @property {string} keywords
 * @property {string} travel such as "travels SE", for the pattern as the library has it
 * @property {number} phase the generations for which it has been run on
 * @property {string | null} rule
 * @property {string} rows
 * @property {string} cols
 * @property {number[]} cells row, col, row, col, ...
 */

/** @param {string[]} edges @returns {Box} */
const boxOf = (edges) => /** @type {Box} */ (edges.map(BigInt));

/** @param {Uint8Array} bytes @param {number} count @param {number} bits */
function unpack(bytes, count, bits) {
  if (bits === 64) return new Float64Array(bytes.slice().buffer);
  if (bits === 16) return new Uint16Array(bytes.slice().buffer);
  if (bits === 24) {
    const words = new Uint32Array(count);
    for (let i = 0, at = 0; i < count; i++, at += 3)
      words[i] = bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16);
    return words;
  }
  const [values, mask] = [new Uint8Array(count), (1 << bits) - 1];
  for (let i = 0, at = 0; i < count; i++, at += bits)
    values[i] = (bytes[at >> 3] >> (at & 7)) & mask;
  return values;
}

/** @param {ArrayBufferView | ArrayBuffer} data @returns {Frame} */
export function decodeFrame(data) {
  const bytes = ArrayBuffer.isView(data)
    ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
    : new Uint8Array(data);
  let offset = 4 + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  const header = JSON.parse(new TextDecoder().decode(bytes.subarray(4, offset)));
  if (header.version !== FRAME_VERSION) throw new Error(`Unknown frame version ${header.version}`);
  /** @type {Frame["layers"]} */
  const layers = {};
  for (const { name, top, left, rows, cols, bits, shift } of header.layers) {
    const packed = bytes.subarray(offset, offset + Math.ceil((rows * cols * bits) / 8));
    /** @type {Layer["values"] | undefined} */
    let values;
    layers[name] = {
      top: BigInt(top),
      left: BigInt(left),
      rows,
      cols,
      shift,
      // Unpacked on first use, so that a batch of large frames does not hold up the one on show.
      get values() {
        values ??= unpack(packed, rows * cols, bits);
        return values;
      },
    };
    offset += packed.length;
  }
  /** Further frames follow the layers. @param {number[]} sizes */
  const framesOf = (sizes) =>
    sizes.map((size) => {
      offset += size;
      return decodeFrame(bytes.subarray(offset - size, offset));
    });
  if (header.ahead) {
    const { after, report, sizes } = header.ahead;
    header.ahead = { after: BigInt(after), report, frames: framesOf(sizes) };
  }
  if (header.recording) header.recording = framesOf(header.recording);
  for (const name of ["generation", "population", "start", "end", "goal"]) {
    header[name] = name in header && header[name] !== null ? BigInt(header[name]) : null;
  }
  const { camera, selection } = header;
  if (camera?.box) camera.box = boxOf(camera.box);
  else if (camera) Object.assign(camera, { row: BigInt(camera.row), col: BigInt(camera.col) });
  return { ...header, selection: selection ? boxOf(selection) : null, layers };
}

/** @param {Setup} setup as the `_setup` trait holds it @returns {Setup} */
export const decodeSetup = (setup) => ({
  ...setup,
  overlay: setup.overlay ?? null,
  grid: { ...setup.grid, infinite: !setup.grid.height || !setup.grid.width },
});

/** A message as JSON can carry it, without nulls, which JupyterLite cannot pass to Python.
 * @param {Message} message @returns {object} */
export function encodeMessage(message) {
  const asText = (/** @type {string} */ _, /** @type {unknown} */ value) =>
    typeof value === "bigint" ? String(value) : (value ?? undefined);
  return JSON.parse(JSON.stringify(message, asText));
}

/** A full-resolution layer's value at a cell. @param {Layer | undefined} layer @param {Cell} cell */
export function valueAt(layer, { row, col }) {
  if (!layer || layer.shift) return undefined;
  const [y, x] = [Number(row - layer.top), Number(col - layer.left)];
  const inside = y >= 0 && x >= 0 && y < layer.rows && x < layer.cols;
  return inside ? layer.values[y * layer.cols + x] : undefined;
}

/**
 * The values of a layer that lie under another window; zero where it has none.
 * @param {Layer} layer
 * @param {{top: bigint, left: bigint, rows: number, cols: number}} window
 */
export function aligned(layer, { top, left, rows, cols }) {
  const values = new Uint8Array(rows * cols);
  const [down, across] = [Number(layer.top - top), Number(layer.left - left)];
  const [first, stop] = [Math.max(across, 0), Math.min(across + layer.cols, cols)];
  for (let y = Math.max(down, 0); y < Math.min(down + layer.rows, rows) && first < stop; y++) {
    const start = (y - down) * layer.cols - across;
    values.set(layer.values.subarray(start + first, start + stop), y * cols + first);
  }
  return values;
}
