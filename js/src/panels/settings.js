// The Settings tab: rule, edges, size and soup density. The kernel reads whatever is typed.
/** @import {Part, View} from "../view.js" */
import { button, field, group, h, setAttribute, setText, setValue, show } from "../dom.js";

const EDGES = {
  wrap: "Wrap round",
  dead: "Dead",
  klein: "Klein bottle",
  infinite: "None: infinite plane",
};

/**
 * A box whose text is applied on Enter or on leaving it. Escape puts back what was there.
 * @param {View} view @param {string} name @param {() => unknown} current
 * @param {Record<string, unknown>} properties
 */
function typedSetting({ connection }, name, current, properties) {
  const input = h("input", {
    ...properties,
    type: "text",
    autocomplete: "off",
    enterKeyHint: "done",
  });
  const isChanged = () => input.value !== String(current());
  input.onchange = () => {
    const value = input.inputMode ? Number(input.value) || input.value : input.value;
    if (value && isChanged()) connection.send({ type: "set", name, value });
  };
  input.onkeydown = (event) => {
    if (!isChanged() || connection.isSending("set")) return;
    // Until the text is applied, Escape and Ctrl+Z are about the text and not the board.
    if (event.key === "Escape") input.value = String(current());
    if (/^(escape|y|z)$/i.test(event.key)) event.stopPropagation();
  };
  let last = current();
  function update() {
    if (last !== current()) input.value = String(current());
    last = current();
    setValue(input, last);
  }
  return { input, update };
}

/**
 * On Windows and Linux, an arrow or a letter changes a closed list at once, and a change of rule
 * can wipe the board. So those keys open the list instead, as arrows do on a Mac.
 * @param {KeyboardEvent} event
 */
function openInsteadOfChanging(event) {
  const isChoosing = /^(\S|Arrow.+|Page.+|Home|End)$/.test(event.key);
  if (!isChoosing || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  try {
    /** @type {HTMLSelectElement} */ (event.target).showPicker();
  } catch {
    // An iframe may not allow it. Space still opens the list.
  }
}

/** @param {View} view @returns {Part} */
export function settingsTab(view) {
  const { connection } = view;
  /** @param {string} name @param {string | number} value */
  const set = (name, value) => connection.send({ type: "set", name, value });

  const names = Object.entries(connection.setup.namedRules ?? {});
  const named = h("select", {}, h("option", { value: "", disabled: true }, "Custom"));
  named.append(...names.map(([name]) => h("option", { value: name }, name)));
  named.onchange = () => set("rule", named.value);
  const rule = typedSetting(view, "rule", () => connection.setup.rule.text, {
    spellcheck: false,
    autocapitalize: "off",
  });

  const rows = /** @type {const} */ (["birth", "survival"]).map((part) => {
    const [title, verb] = part === "birth" ? ["Born with", "Born"] : ["Survives with", "Survives"];
    const toggles = Array.from({ length: 9 }, (_, count) => {
      const toggle = button(String(count), null, () =>
        connection.send({ type: "toggle", part, count }),
      );
      toggle.title = `${verb} with ${count} neighbours`;
      toggle.setAttribute("aria-label", toggle.title);
      return toggle;
    });
    const element = group(`${title} this many neighbours`, ...toggles);
    element.classList.add("lw-counts");
    return { part, toggles, element };
  });

  const other = h("option", { disabled: true });
  const edges = h(
    "select",
    {},
    ...Object.entries(EDGES).map(([value, text]) => h("option", { value }, text)),
    other,
  );
  edges.onchange = () => set("boundary", edges.value);
  named.onkeydown = edges.onkeydown = openInsteadOfChanging;
  // Not number boxes, in which an arrow key or the wheel would crop the board at once.
  const [width, height] = /** @type {const} */ (["width", "height"]).map((name) =>
    typedSetting(view, name, () => connection.setup.grid[name], { inputMode: "numeric" }),
  );
  const size = h(
    "div",
    { className: "lw-row" },
    field("Width", width.input),
    field("Height", height.input),
  );
  const density = h("input", { type: "range", min: 1, max: 99, "aria-label": "Soup density" });
  const densityField = field("", density);
  density.onchange = () => set("density", density.valueAsNumber / 100);
  density.oninput = () => view.refresh();
  const ruleRow = h(
    "div",
    { className: "lw-row" },
    field("Named rule", named),
    field("Rule", rule.input),
  );
  const element = h(
    "div",
    { className: "lw-settings" },
    ruleRow,
    ...rows.map((row) => row.element),
    field("Edges", edges),
    size,
    densityField,
  );

  function update() {
    const { rule: current, grid, density: share = 0.3 } = connection.setup;
    for (const box of [rule, width, height]) box.update();
    const isSettled = !connection.isSending("set");
    if (isSettled) named.value = names.find(([, text]) => text === current.text)?.[0] ?? "";
    const most = current.neighborhood.flat().reduce((sum, weight) => sum + weight);
    for (const { part, toggles, element } of rows) {
      show(element, current.hasToggles);
      toggles.forEach((toggle, count) => {
        show(toggle, count <= most);
        setAttribute(toggle, "aria-pressed", !!current[part]?.includes(count));
      });
    }
    show(other, !(grid.boundary in EDGES));
    setText(other, other.hidden ? "" : grid.boundary);
    if (isSettled) edges.value = grid.boundary;
    show(size, !grid.infinite);
    const plane = edges.options[Object.keys(EDGES).indexOf("infinite")];
    plane.disabled = !!view.holdsNumbers; // Safari lists hidden options too
    for (const each of [ruleRow, plane, densityField]) show(each, !view.holdsNumbers);
    setValue(density, Math.round(share * 100));
    density.style.setProperty("--lw-filled", `${density.value}%`);
    setText(
      /** @type {Node} */ (densityField.firstChild),
      `Soup density, for Random: ${density.value} %`,
    );
  }
  return { element, update };
}
