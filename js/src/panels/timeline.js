// The Generation slider, laid over a graph of the population and the ticks of a tour's stops.
/** @import {Part, View} from "../view.js" */
import { h, setAttribute, show } from "../dom.js";
import { plainTone } from "../paint/tones.js";
import { formatNumber } from "../text.js";
import { lightness } from "../theme.js";
import { stopsOf } from "./tour.js";

const NOTCHES = 1_000_000n; // for runs whose generations a slider cannot hold

/** @param {View} view @returns {Part} */
export function timeline(view) {
  const { connection, actions } = view;
  const graph = h("div", {
    className: "lw-graph",
    "aria-hidden": "true",
    innerHTML: '<svg viewBox="0 -6 1000 106" preserveAspectRatio="none"><path/><path/><g/></svg>',
  });
  const [area, line] = graph.querySelectorAll("path");
  const others = /** @type {SVGGElement} */ (graph.querySelector("g"));
  const title = "The population so far. Drag to rewind.";
  const slider = h("input", { type: "range", title, "aria-label": "Generation" });
  const ticks = h("div", { className: "lw-ticks", "aria-hidden": "true" });
  const element = h("div", { className: "lw-timeline" }, graph, ticks, slider);
  /** The slider reaches the last stop, though the run may not have yet. */
  const last = () => {
    const [{ end }, stop] = [connection.frame, stopsOf(view).at(-1)];
    return stop && BigInt(stop.generation) > end ? BigInt(stop.generation) : end;
  };
  const isExact = () => last() < 10n ** 15n;

  slider.onpointerdown = () => {
    if (connection.expect("playing")) actions.togglePlay();
  };
  slider.oninput = () => {
    const [{ start }, end, value] = [connection.frame, last(), BigInt(slider.valueAsNumber)];
    actions.seek(isExact() ? value : start + ((end - start) * value) / NOTCHES);
  };
  slider.onchange = () => connection.flush();

  function update() {
    show(element, view.has("generation"));
    slider.disabled = connection.isPlayedByCell;
    const [{ start, graph, goal }, end] = [connection.frame, last()];
    const notch = (/** @type {bigint} */ at) => ((at - start) * NOTCHES) / (end - start || 1n);
    const share = (/** @type {bigint} */ at) => Number(notch(at)) / Number(NOTCHES);
    const expected = connection.expect("generation");
    const at =
      goal !== null && goal <= end && expected === connection.frame.generation ? goal : expected;
    const [min, max, value] = isExact() ? [start, end, at] : [0n, NOTCHES, notch(at)];
    setAttribute(slider, "min", min);
    setAttribute(slider, "max", max);
    if (slider.valueAsNumber !== Number(value)) slider.valueAsNumber = Number(value);
    setAttribute(slider, "aria-valuetext", `${formatNumber(at)} of ${formatNumber(end)}`);
    const xs = graph[0].map((x) => x * share(connection.frame.end));
    /** A null leaves a gap. @param {(number | null)[]} ys */
    const pathOf = (ys, isFilled = false) =>
      ys
        .map((y, i) => {
          if (y === null || xs.length < 2) return "";
          const [starts, ends] = [ys[i - 1], ys[i + 1]].map((near) => typeof near !== "number");
          const opening = isFilled ? `M${xs[i]} 100L` : "M";
          return `${starts ? opening : "L"}${xs[i]} ${100 - y}${ends && isFilled ? "V100z" : ""}`;
        })
        .join("");
    // One line is a recording's mean, and several are a state each. Where they are missing,
    // and one point further so that the graph has no hole, the population is drawn.
    const [lines, { rule, palettes }] = [connection.frame.lines ?? [], connection.setup];
    const states = lines.length > 1 ? lines : [];
    const ys = states.length
      ? graph[1].map((y, i) => (states[0].slice(i && i - 1, i + 2).includes(null) ? y : null))
      : (lines[0] ?? graph[1]);
    setAttribute(line, "d", pathOf(ys));
    setAttribute(area, "d", pathOf(ys, true));
    if (states.length !== others.childElementCount)
      others.replaceChildren(...states.map(() => line.cloneNode()));
    states.forEach((ys, i) => {
      const own = palettes[Number(view.isDark)][plainTone(i + 1, rule)];
      // A state's colour suits its board, and may be lost on the graph's background.
      const isLost = view.isDark ? lightness(own) < 0.25 : lightness(own) > 0.9;
      const colour = isLost ? "var(--lw-soft)" : own;
      setAttribute(
        others.children[i],
        "style",
        `fill: none; stroke: ${colour}; stroke-width: 1.5; vector-effect: non-scaling-stroke`,
      );
      setAttribute(others.children[i], "d", pathOf(ys));
    });
    const places = stopsOf(view).map((stop) => `left: ${100 * share(BigInt(stop.generation))}%`);
    if (places.length !== ticks.childElementCount)
      ticks.replaceChildren(...places.map(() => h("span")));
    for (const [i, place] of places.entries()) setAttribute(ticks.children[i], "style", place);
  }
  return { element, update };
}
