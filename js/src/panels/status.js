// The quiet line under the board.
/** @import {Part, View} from "../view.js" */
/** @import {Cell} from "../link/protocol.js" */
import { button, h, setAttribute, setText, show } from "../dom.js";
import { valueAt } from "../link/protocol.js";
import { LEAST_ZOOM } from "../paint/overlays.js";
import {
  describeShade,
  explain,
  formatNumber,
  formatValue,
  parseGeneration,
  stateName,
} from "../text.js";

/** A function may read a slider, so its old results must not pass for new. @param {View} view */
function replayRemark({ connection: { frame, note } }) {
  const end = BigInt(frame.replayEnd ?? 0);
  // Play goes back to the first settled generation by itself, and that is the news.
  const hasJustSettled = !frame.playing && frame.ending?.[0] === String(frame.generation);
  if (note || hasJustSettled || frame.generation >= end) return "";
  return `Replaying up to generation ${formatNumber(end)}. Reset runs the function again`;
}

/** The most important thing to tell the user now. @param {View} view */
function remark(view) {
  const { connection, tools } = view;
  const { frame, setup, note } = connection;
  if (view.saying) return view.saying;
  if (frame.activity) return frame.activity;
  if (connection.isPlayedByCell)
    return "A cell is playing this. To stop it, press the notebook's interrupt button ■";
  if (connection.isWaiting || connection.isSilent) return connection.whyWaiting;
  if (frame.goal !== null) return `Running to generation ${formatNumber(frame.goal)}…`;
  if (tools.held) return "";
  const replay = replayRemark(view);
  if (replay && (frame.playing || !setup.overlay)) return replay;
  if (setup.overlay) {
    if (frame.overlayFailed) return "This overlay cannot be shown here";
    const { around, counts, next } = frame.layers;
    if (counts && !next && view.explains) return "This is the last frame, so nothing comes next";
    const cell = tools.pointedCell;
    const values =
      cell && !cell.ago ? [around, counts, next].map((layer) => valueAt(layer, cell) ?? 0) : null;
    if (values && counts && view.explains)
      return explain(setup.rule, values[0], values[1], values[2]);
    if (!counts || view.canvases.viewport.zoom < LEAST_ZOOM[setup.overlay])
      return "Zoom in to see the overlay";
  }
  if (replay) return replay;
  if (frame.ending) {
    const [generation, period] = frame.ending.map((number) => formatNumber(BigInt(number)));
    if (!frame.population && period === "1" && !view.holdsNumbers)
      return `Died out at generation ${generation}`;
    return `Settled at generation ${generation}, ${period === "1" ? "still" : `period ${period}`}`;
  }
  if (frame.differing?.some(Boolean))
    return view.comparesStates
      ? "Outlined cells differ between the boards"
      : "Marked cells: ■ alive only here, □ only in another";
  if (setup.overlay === "fate") return "○ will be born, × will die";
  if (view.explains) return "Point at a cell to see why it changes";
  if (!frame.population && tools.name === "draw") return "Click or drag on the board to draw";
  return note || setup.panes ? "" : describeWorld(view);
}

/** A cell's named state or measured value, for each board that has such. @param {View} view @param {Cell} cell */
function contents({ connection: { setup, frame } }, cell) {
  const row = cell.row - (cell.ago ?? 0n);
  const found = (setup.panes ?? [setup]).flatMap(({ rule, channels = 1 }, i) => {
    const layer = (/** @type {string} */ name) => frame.layers[i ? `${name}@${i}` : name];
    const at = (/** @type {string} */ name, col = cell.col) => valueAt(layer(name), { row, col });
    const state = at("cells") ?? at("past");
    if (rule.scale) {
      // A cell's channels lie side by side.
      const left = layer("values")?.left ?? 0n;
      const first = left + (cell.col - left) * BigInt(channels);
      const exact = Array.from(
        { length: channels },
        (_, n) => at("values", first + BigInt(n)) ?? [],
      );
      const known = exact.flat().map((value) => formatValue(value, rule));
      if (known.length) return known.join(", ");
      return state === undefined || rule.isRgb ? [] : describeShade(state, rule, channels);
    }
    return state !== undefined && (rule.names || setup.diagramRows) ? stateName(rule, state) : [];
  });
  return found.length ? `: ${found.join(" · ")}` : "";
}

/** Where the pointer is. A space-time diagram's rows are generations. @param {View} view @param {Cell} cell */
function describePlace(view, cell) {
  const { row, col, ago } = cell;
  const generation = view.connection.frame.generation - (ago ?? 0n);
  const down = ago === undefined ? `row ${row}` : `generation ${formatNumber(generation)}`;
  const isKnown = !view.connection.ink.length; // or the frame is about to change
  return `${down}, col ${col}${isKnown ? contents(view, cell) : ""}`;
}

/** Whatever is unusual about the rule and edges. @param {View} view */
function describeWorld({ connection: { setup } }) {
  const { kind, boundary } = setup.grid;
  if (setup.rule.text === "a recording") return "";
  const edges = { "": "Infinite plane", P: "Dead edges", K: "Klein bottle" }[kind] ?? boundary;
  const name = `${setup.rule.isFunction ? "Rule: " : ""}${setup.ruleName}`;
  const facts = [setup.rule.text === "B3/S23" ? "" : name, edges === "wrap" ? "" : edges];
  return facts.filter(Boolean).join(" · ");
}

/** @param {View} view @returns {Part} */
export function status(view) {
  const { connection, actions, tools } = view;
  const [generation, population] = [h("b"), h("b")];
  const typed = h("input", {
    type: "text",
    hidden: true,
    enterKeyHint: "go",
    "aria-label": "Go to generation",
  });
  const title = "Click to type a generation, such as 1000 or 2^40";
  const goTo = h(
    "button",
    { type: "button", className: "lw-figure", title },
    "Generation ",
    generation,
  );
  goTo.onclick = () => {
    if (!view.canSteer("generation")) return;
    [typed.value, typed.hidden, goTo.hidden] = [String(connection.frame.generation), false, true];
    typed.focus();
    typed.select();
  };
  typed.onblur = () => {
    [typed.hidden, goTo.hidden] = [true, false];
  };
  typed.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    const wanted = event.key === "Enter" ? parseGeneration(typed.value) : undefined;
    view.notify(typeof wanted === "string" ? { text: wanted, is_error: true } : null);
    if (typeof wanted === "bigint") actions.seek(wanted);
    goTo.hidden = false;
    goTo.focus();
  };
  const measure = h("span");
  const alive = h("span", { className: "lw-figure" }, measure, population);
  const [message, place] = [
    h("span", { className: "lw-remark" }),
    h("span", { className: "lw-place" }),
  ];
  const bare = (/** @type {string} */ hint) => ({ bare: true, hint });
  const follow = button(
    "Follow",
    "follow",
    () => actions.toggleFollow(),
    bare("Keep the pattern in view"),
  );
  const zooms = [
    button("Zoom out", "zoomOut", () => actions.zoom(0.5), bare("Zoom out ([)")),
    button("Zoom in", "zoomIn", () => actions.zoom(2), bare("Zoom in (])")),
    button("Fit", "fit", () => actions.fit(), bare("Fit the pattern (F)")),
    follow,
  ];
  const fullScreen = button("Full screen", "fullscreen", () => actions.toggleFullScreen(), {
    bare: true,
  });
  const figures = h("div", { className: "lw-figures" }, goTo, typed, alive);
  const corner = h("div", { className: "lw-corner" }, place, ...zooms, fullScreen);
  const element = h("div", { className: "lw-status" }, figures, message, corner);
  // Read aloud only at rest: a figure that changes fifteen times a second would drown all else.
  const spoken = h("div", { className: "lw-unseen", role: "status" });

  function update() {
    const { frame, setup } = connection;
    const [text, cell] = [remark(view), tools.pointedCell];
    setText(generation, formatNumber(frame.generation));
    const mean = frame.means?.[0] ?? false;
    setText(measure, mean === false ? "Population " : "Mean ");
    const figure = mean === false ? formatNumber(frame.population) : formatValue(mean, setup.rule);
    const isOutOfDate = connection.isWaiting && connection.ink.some(({ veil }) => veil);
    setText(population, isOutOfDate ? "…" : figure);
    setText(message, text);
    setAttribute(message, "title", text);
    setText(place, cell ? describePlace(view, cell) : "");
    element.classList.toggle("lw-measured", view.holdsNumbers);
    show(alive, !setup.panes);
    for (const part of [figures, place]) show(part, view.has("status"));
    show(
      message,
      view.has("status") || setup.overlay || connection.isWaiting || connection.isPlayedByCell,
    );
    const isRoomy =
      setup.grid.infinite || connection.expect("camera") || view.canvases.viewport.zoom < 7;
    for (const zoom of zooms) show(zoom, view.has("zoom") && (isRoomy || view.panel.isOpen));
    show(fullScreen, view.has("fullscreen"));
    show(element, !message.hidden || view.has("zoom") || view.has("fullscreen"));
    setAttribute(follow, "aria-pressed", connection.expect("follow"));
    const atCursor =
      tools.cursor &&
      cell &&
      `Row ${cell.row}, column ${cell.col}${
        setup.rule.scale ? contents(view, cell) : `: ${stateName(setup.rule, tools.stateAt(cell))}`
      }.`;
    const amount = mean === false ? `${frame.population} alive` : `a mean of ${figure}`;
    const atRest = atCursor || `Paused at ${frame.generation} with ${amount}.`;
    setText(
      spoken,
      actions.isRunning ? "Running." : `${atRest} ${tools.hover && !tools.cursor ? "" : text}`,
    );
  }
  return { element: h("div", {}, element, spoken), update };
}
