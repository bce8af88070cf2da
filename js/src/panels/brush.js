// What the Draw tool paints, and how wide.
/** @import {Part, View} from "../view.js" */
import { field, h, setText, setValue, show } from "../dom.js";
import { formatValue, stateName } from "../text.js";

const USUAL_RADII = 30; // the slider grows if Python sets more

/** @param {View} view @returns {Part} */
export function brushControls({ tools, connection }) {
  const state = h("select");
  state.onchange = () => tools.setBrush({ value: [state.selectedIndex] });
  let listed = "";
  const statePicker = field("State to draw", state);

  const typed = h("input", { type: "text", autocomplete: "off", enterKeyHint: "done" });
  const typedField = field("", typed);
  const hint = h("p", { className: "lw-hint", role: "status" });
  typed.onchange = () => {
    const { channels = 1 } = connection.setup;
    const parts = typed.value.replaceAll("−", "-").match(/[^\s,;()[\]]+/g) ?? [];
    const value = parts.map(Number);
    const isValid = value.every(Number.isFinite) && [1, channels].includes(value.length);
    const example = `1${", 0".repeat(channels - 1)}`;
    const wanted = channels > 1 ? `${channels} numbers, one for each channel` : "a number";
    setText(hint, isValid ? "" : `Type ${wanted}, such as ${example}.`);
    if (isValid) tools.setBrush({ value });
    update();
  };

  const radius = h("input", { type: "range", min: 0, "aria-label": "Brush radius" });
  const radiusField = field("", radius);
  radius.oninput = () => tools.setBrush({ radius: radius.valueAsNumber });
  radius.onchange = () => connection.flush();

  function update() {
    const [{ rule, channels = 1 }, { brush }] = [connection.setup, tools];
    show(statePicker, rule.states > 2 && !rule.scale);
    if (!rule.scale && listed !== `${rule.states} ${rule.names}`) {
      listed = `${rule.states} ${rule.names}`;
      const names = Array.from({ length: rule.states }, (_, each) => stateName(rule, each));
      state.replaceChildren(...names.map((name) => h("option", {}, name)));
    }
    state.selectedIndex = brush.value[0];
    show(typedField, rule.scale);
    show(hint, rule.scale && hint.textContent);
    setText(typedField.childNodes[0], `Brush value${channels > 1 ? ", for each channel" : ""}`);
    setValue(typed, brush.value.map((each) => formatValue(each, rule)).join(", "));
    const most = Math.max(USUAL_RADII, Number(radius.max), brush.radius);
    Object.assign(radius, { max: most, value: brush.radius });
    radius.style.setProperty("--lw-filled", `${(100 * brush.radius) / most}%`);
    setText(radiusField.childNodes[0], `Brush radius: ${brush.radius || "0, one cell"}`);
  }
  const parts = [statePicker, typedField, hint, radiusField];
  return { element: h("div", { className: "lw-brush" }, ...parts), update };
}
