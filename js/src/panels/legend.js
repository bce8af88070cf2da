// What the colours mean, for rules that have their own; and what a step function has printed.
/** @import {Part, View} from "../view.js" */
/** @import {Rule} from "../link/protocol.js" */
import { h, setAttribute, setText, show } from "../dom.js";
import { plainTone } from "../paint/tones.js";

const MOST_LISTED = 16; // the Tools panel has the rest

/** @param {string} background */
export const swatch = (background) => h("i", { style: `background: ${background}` });

/** One rule's colours. The button of a state, or of a scale's end, also chooses it for drawing.
 * @param {View} view @param {Rule} rule @param {string[]} palette */
function entries(view, rule, palette) {
  const colour = (/** @type {number} */ state) => palette[plainTone(state, rule)];
  /** @param {number} value @param {(Node | string)[]} label */
  function choice(value, ...label) {
    const onclick = () => view.tools.setBrush({ value: [value] });
    return h("button", { type: "button", value, onclick }, ...label);
  }
  if (rule.isRgb) return [];
  if (rule.scale) {
    const ramp = Array.from({ length: rule.states }, (_, state) => colour(state));
    const [low, high] = rule.scale.map((value, i) => choice(value, rule.labels?.[i] ?? ""));
    return [low, swatch(`linear-gradient(90deg, ${ramp})`), high];
  }
  const { names = [] } = rule;
  const buttons = names
    .slice(0, MOST_LISTED)
    .map((name, state) => choice(state, swatch(colour(state)), name));
  const more = names.length - buttons.length;
  return more ? [...buttons, `and ${more} more`] : buttons;
}

/** Boards that are compared share a legend only if it is true of them all.
 * @param {View} view @returns {Part} */
export function legend(view) {
  const { connection, tools } = view;
  const element = h("div");
  let built = "";

  function build() {
    const { setup } = connection;
    const boards = (setup.panes ?? [{ ...setup, label: "" }]).map(({ label, rule, palettes }) => {
      const palette = (palettes ?? setup.palettes)[Number(view.isDark)];
      return {
        label,
        rule,
        palette,
        key: JSON.stringify([rule.names, rule.scale, rule.isRgb, palette]),
      };
    });
    const keys = boards.map(({ key }) => key);
    if (keys.join() === built) return;
    built = keys.join();
    const isShared = new Set(keys).size === 1;
    const rows = (isShared ? [boards[0]] : boards).flatMap(({ label, rule, palette }) => {
      const own = entries(view, rule, palette);
      const properties = { className: "lw-legend", role: "group", "aria-label": "Legend" };
      return own.length
        ? h("div", properties, isShared ? "" : h("span", {}, `${label}:`), ...own)
        : [];
    });
    element.replaceChildren(...rows);
  }

  function update() {
    build();
    show(element, element.childElementCount && view.has("status"));
    const { editable, rule, channels } = connection.setup;
    const canDraw = editable && !rule.hasShow && channels === 1;
    for (const button of element.querySelectorAll("button")) {
      button.disabled = !canDraw;
      setAttribute(button, "aria-pressed", canDraw && `${tools.brush.value}` === button.value);
    }
  }
  return { element, update };
}

/** @param {View} view @returns {Part} */
export function printout({ connection }) {
  const element = h("pre", { className: "lw-printed", tabIndex: 0, title: "Printed by the rule" });
  function update() {
    const printed = connection.frame.printed ?? [];
    show(element, printed.length);
    setText(element, printed.join("\n"));
  }
  return { element, update };
}
