// Mouse, pen and touch on a canvas.
/** @import {View} from "../view.js" */
/** @import {Cell} from "../link/protocol.js" */
/** @import {Gesture} from "./tools.js" */

/** @typedef {[number, number]} Point */

const SLOP = 6; // pixels that a press may wander and still be a tap or a click

/** @param {View} view @param {HTMLCanvasElement} canvas @param {AbortSignal} signal */
export function listenToPointer(view, canvas, signal) {
  const { tools, actions, canvases, connection } = view;
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  /** @type {Gesture | "pan" | null} */
  let gesture = null;
  /** Where a finger landed, until it is clear whether it draws or pinches. @type {Point | null} */
  let undecided = null;
  /** Where a pan began, until it has gone far enough to be more than a click. @type {Point | null} */
  let unmoved = null;

  /** Where a press landed, for as long as it may be a click. @type {{point: Point, cell: Cell} | null} */
  let click = null;

  /** @param {MouseEvent} event @returns {Point} */
  const pointOf = (event) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return [
      ((event.clientX - left) * canvases.width) / width,
      ((event.clientY - top) * canvases.height) / height,
    ];
  };
  const cellAt = (/** @type {Point} */ point) => canvases.viewport.cellAt(...point);
  const decide = () => {
    if (undecided) gesture = tools.press(cellAt(undecided));
    undecided = null;
  };

  /** @param {PointerEvent} event */
  function down(event) {
    if (event.button === 2) return;
    if (event.button === 1) event.preventDefault();
    canvas.focus({ preventScroll: true });
    canvas.setPointerCapture(event.pointerId);
    const point = pointOf(event);
    pressed.set(event.pointerId, point);
    tools.isPressed = true;
    if (connection.expect("follow")) tools.pinnedView = canvases.viewport.spot;
    [tools.hover, tools.cursor] = [cellAt(point), null];
    const isPan = pressed.size > 1 || event.button === 1 || event.shiftKey;
    click = isPan ? null : { point, cell: cellAt(point) };
    if (isPan || tools.name === "pan") {
      tools.letGo();
      [gesture, undecided, unmoved] = ["pan", null, pressed.size > 1 ? null : point];
    } else {
      undecided = point;
      if (event.pointerType !== "touch") decide();
    }
    view.refresh();
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const [point, before] = [pointOf(event), pressed.get(event.pointerId)];
    const distance = (/** @type {Point} */ a, /** @type {Point} */ b) =>
      Math.hypot(a[0] - b[0], a[1] - b[1]);
    if (unmoved && distance(unmoved, point) <= SLOP) return;
    unmoved = null;
    if (before) pressed.set(event.pointerId, point);
    if (undecided && distance(undecided, point) > SLOP) decide();
    if (before && gesture === "pan" && view.canLookAround) {
      const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
      const share = other ? 0.5 : 1;
      const [dx, dy] = [(point[0] - before[0]) * share, (point[1] - before[1]) * share];
      actions.aim(canvases.viewport.panned(dx, dy));
      if (other && distance(before, other)) {
        const factor = distance(point, other) / distance(before, other);
        actions.aim(
          canvases.viewport.zoomed(factor, (point[0] + other[0]) / 2, (point[1] + other[1]) / 2),
        );
      }
    }
    const [cell, last] = [cellAt(point), tools.hover];
    if (click && distance(click.point, point) > SLOP) {
      const hasLeft = cell.row !== click.cell.row || cell.col !== click.cell.col;
      if (hasLeft || (gesture === "pan" && view.canLookAround)) click = null;
    }
    if (cell.row === last?.row && cell.col === last.col && cell.ago === last.ago) return;
    [tools.hover, tools.cursor] = [cell, null];
    if (before && gesture !== "pan") gesture?.move?.(cell);
    view.refresh();
  }

  /** @param {PointerEvent} event */
  function up(event) {
    if (!pressed.delete(event.pointerId) || pressed.size) return;
    if (event.type === "pointerup") decide();
    if (gesture !== "pan") gesture?.release?.();
    [gesture, undecided, unmoved, tools.pinnedView] = [null, null, null, null];
    tools.isPressed = false;
    connection.flush();
    if (click && event.type === "pointerup") tools.reportClick(click.cell);
    click = null;
    view.refresh();
  }

  /** Until the board has the focus, the wheel belongs to the page. @param {WheelEvent} event */
  function wheel(event) {
    if (!canvas.matches(":focus") || !view.canLookAround) return;
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    // With the whole board in view there is no further out, so scrolling on down goes to the page.
    if (pixels > 0 && !connection.expect("camera") && !event.ctrlKey) return;
    event.preventDefault();
    event.stopPropagation();
    const octaves = Math.max(Math.min(-pixels / (event.ctrlKey ? 70 : 300), 1), -1);
    actions.aim(canvases.viewport.zoomed(2 ** octaves, ...pointOf(event)));
  }

  /** @param {PointerEvent} event */
  function leave(event) {
    // A tap stays, if there is an overlay to explain it.
    if (event.pointerType !== "touch" || !view.explains) tools.hover = null;
    view.refresh();
  }

  canvas.addEventListener("pointerdown", down, { signal });
  canvas.addEventListener("pointermove", move, { signal });
  canvas.addEventListener("pointerup", up, { signal });
  canvas.addEventListener("pointercancel", up, { signal });
  canvas.addEventListener("pointerleave", leave, { signal });
  canvas.addEventListener("wheel", wheel, { signal, passive: false });
  // JupyterLab would take a Shift-drag as selecting notebook cells.
  canvas.addEventListener("mousedown", (event) => event.shiftKey && event.stopPropagation(), {
    signal,
  });
}
