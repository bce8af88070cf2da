// A guided tour: the caption, Previous and Next, and the camera and speed that each stop asks for.
// Python, or the page's own engine, only halts play at each stop. The rest is done here.
/** @import {Part, View} from "../view.js" */
/** @import {Camera, Frame, Grid, Stop} from "../link/protocol.js" */
import { button, enable, h, setText, show } from "../dom.js";
import { clampBig } from "../grid.js";
import { trimmed } from "../sim/engine.js";
import { formatNumber } from "../text.js";

/** The stops that this run can get to. @param {View} view */
export function stopsOf({ connection: { setup, frame } }) {
  return (setup.stops ?? []).filter((stop) => BigInt(stop.generation) >= frame.start);
}

/** The box round the live cells, if the frame has them all. @param {Frame} frame */
function liveBox({ whole, population, layers }) {
  if (!whole || !population || !layers.cells) return null;
  const { top, left, rows, cols } = trimmed(layers.cells);
  return [top, left, top + BigInt(rows), left + BigInt(cols)];
}

/**
 * A region with a little room round it, for labels. On a bounded board the view takes the
 * board's shape and stays on it.
 * @param {bigint[]} region @param {Grid} grid @returns {Camera}
 */
function cameraOn(region, { infinite, height, width }) {
  const needs = [0, 1].map((axis) => ((region[axis + 2] - region[axis]) * 7n) / 6n + 2n);
  const share = Math.max(Number(needs[0]) / height, Number(needs[1]) / width);
  if (!infinite && share >= 1) return null;
  const [down, across] = [height, width].map((whole, axis) => {
    const side = infinite ? needs[axis] : BigInt(Math.ceil(whole * share));
    const centred = (region[axis] + region[axis + 2] - side) >> 1n;
    const first = infinite ? centred : clampBig(centred, 0n, BigInt(whole) - side);
    return [first, first + side];
  });
  return { box: [down[0], across[0], down[1], across[1]] };
}

/** @param {View} view @returns {Part} */
export function tour(view) {
  const { connection, actions } = view;
  /** Stops before the start of the run cannot be reached, but keep their numbers and captions. */
  const allStops = () => connection.setup.stops ?? [];
  const reachable = (/** @type {number} */ index) =>
    stopsOf(view).find((stop) => stop === allStops()[index]);
  /** What the tour last asked for, as JSON. The user may have changed it since. */
  const asked = { region: "", speed: "" };
  if (allStops().length && connection.frame.speed !== connection.frame.ownSpeed)
    asked.speed = "by another view";

  /** The last stop that a generation has reached, and whether it is there. @param {bigint} generation */
  function locate(generation) {
    const generations = allStops().map((stop) => BigInt(stop.generation));
    const chosen = connection.chosenStop;
    const here = generations[chosen] === generation ? chosen : generations.indexOf(generation);
    const index = here < 0 ? generations.findLastIndex((at) => at < generation) : here;
    return { index, isThere: here >= 0 };
  }

  /** The stop before or after where the board is heading, so that quick presses add up. @param {number} by */
  function neighbour(by) {
    const [expected, goal] = [connection.expect("generation"), connection.expect("goal")];
    const { index, isThere } = locate(
      expected === connection.frame.generation ? (goal ?? expected) : expected,
    );
    return by < 0 && !isThere ? index : index + by;
  }

  /** @param {number} by */
  function go(by) {
    const index = neighbour(by);
    const stop = reachable(index);
    if (!stop || connection.isPlayedByCell) return;
    [connection.chosenStop, asked.region] = [index, asked.region && "again"];
    actions.seek(BigInt(stop.generation));
  }

  actions.showWaitingStop = () => {
    const upcoming = allStops()[neighbour(1)];
    const isWaiting = upcoming?.generation === String(connection.expect("generation"));
    if (isWaiting) go(1);
    return isWaiting;
  };

  /**
   * The last of the stops passed that sets a region or a speed; null if none does; and
   * undefined if the answer is the same as last time.
   * @param {Stop[]} passed @param {"region" | "speed"} name
   */
  function news(passed, name) {
    const stop = passed.findLast((stop) => stop[name]);
    const [old, now] = [asked[name], stop ? JSON.stringify([stop.generation, stop[name]]) : ""];
    asked[name] = now;
    return old === now ? undefined : (stop ?? null);
  }

  /** Give the view the speed and region that these stops ask for. @param {Stop[]} passed */
  function direct(passed) {
    const [framed, paced] = [news(passed, "region"), news(passed, "speed")];
    const [{ grid }, { frame }] = [connection.setup, connection];
    if (paced !== undefined) {
      // Before the first stop that has a speed, the user's own comes back.
      const { ownSpeed = frame.speed } = frame;
      const speed = paced ? (paced.speed === "max" ? null : paced.speed) : ownSpeed;
      connection.send({ type: "speed", speed, tour: paced ? "sets" : "restores" }, { speed });
    }
    if (framed === undefined) return;
    view.canvases.glide();
    const box = Array.isArray(framed?.region)
      ? framed.region.map(BigInt)
      : framed && liveBox(frame);
    if (box) actions.aim(cameraOn(box, grid));
    else if (framed) actions.fit();
    else if (grid.infinite) connection.send({ type: "follow", follow: true });
    else actions.aim(null);
  }

  const previous = button("Previous", "previous", () => go(-1), { hint: "Last stop (Page Up)" });
  const next = button("Next", "next", () => go(1), { hint: "Next stop (Page Down)" });
  const [place, text] = [h("small"), h("p", { dir: "auto" })];
  const caption = h("div", { "aria-live": "polite" }, place, text);
  const element = h("div", { className: "lw-tour" }, caption, h("span", {}, previous, next));
  // These are the keys that a presenter's clicker sends.
  view.root.addEventListener("keydown", (event) => {
    const by = { PageUp: -1, PageDown: 1 }[event.key];
    if (!by || element.hidden) return;
    event.preventDefault();
    event.stopPropagation();
    go(by);
  });

  function update() {
    const stops = allStops();
    show(element, stops.length);
    const { generation, goal } = connection.frame;
    const { index, isThere } = locate(generation);
    const isTravelling = goal !== null || connection.expect("generation") !== generation;
    // A view that moved under a pressed pointer would draw a line across the board.
    if (!isTravelling && !view.tools.isPressed) {
      if (!isThere) connection.chosenStop = -1;
      direct(stops.slice(0, index + 1));
    }
    if (!stops.length) return;
    const stop = stops[index];
    const count = `${stops.length} stop${stops.length === 1 ? "" : "s"}`;
    const when = `generation ${formatNumber(BigInt((stop ?? stops[0]).generation))}`;
    setText(
      place,
      stop ? `Stop ${index + 1} of ${stops.length} · ${when}` : `A tour with ${count}`,
    );
    setText(text, stop ? (stop.text ?? "") : `Play runs to ${when}, and Next jumps there.`);
    element.classList.toggle("lw-between", !isThere);
    enable(previous, !connection.isPlayedByCell && reachable(neighbour(-1)));
    enable(next, !connection.isPlayedByCell && reachable(neighbour(1)));
  }
  return { element, update };
}
