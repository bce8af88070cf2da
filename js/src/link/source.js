// A source of frames obeys messages and answers each with a frame. There are two: the kernel
// (kernel.js) and, without one, the page itself (local.js). The rest of the page never asks which
// it has, only what it can do.
/** @import {Edits, Frame, Numbered, Setup} from "./protocol.js" */

/**
 * @typedef {object} Capabilities what a source offers beyond the controls that its setup lists
 * @property {boolean} edit select, stamp and paste; drawing and undo need only `setup.editable`
 * @property {boolean} export write the cells as RLE
 * @property {boolean} nameObjects
 * @property {boolean} changeTheme
 * @property {boolean} leap run millions of generations a second on the infinite plane
 *
 * @typedef {object} FrameSource
 * @property {Capabilities} can
 * @property {string} note what the user should know about this source, if anything
 * @property {(message: Numbered, buffers?: ArrayBuffer[]) => void} send
 *
 * @typedef {object} Listener where a source delivers
 * @property {(setup: Setup, frame: Frame, acknowledged: number) => void} onFrame
 * @property {(edits: Edits) => void} onEdits
 * @property {(n: number, reply: unknown) => void} onReply
 */

export {};
