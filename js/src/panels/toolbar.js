// The one row of controls above the board.
/** @import {Part, View} from "../view.js" */
import { button, enable, h, icon, setAttribute, setText, show } from "../dom.js";

const COMPACT = new Intl.NumberFormat("en-US", {
  notation: "compact",
  maximumSignificantDigits: 3,
});

/** @param {number | null} speed */
function speedText(speed) {
  if (speed === null) return "max";
  return `${COMPACT.format(speed)}/s`;
}

/** @param {View} view @returns {Part} */
export function toolbar(view) {
  const { actions, connection } = view;
  const buttons = {
    play: button("Play", "play", () => actions.togglePlay(), { hint: "Play or pause (Enter)" }),
    back: button("Back", "back", () => actions.step(-1), { hint: "One generation back (B)" }),
    step: button("Step", "step", () => actions.step(1), { hint: "One generation on (Space)" }),
    reset: button("Reset", "reset", () => actions.reset(), {
      hint: "To the start of this run (R)",
    }),
    random: button("Random", "random", () => actions.random(), { hint: "Start again at random" }),
    clear: button("Clear", "clear", () => actions.clear(), {
      hint: "Start again on a blank board",
    }),
  };
  buttons.play.classList.add("lw-primary");
  buttons.random.classList.add("lw-apart");
  const slider = h("input", { type: "range", min: 0, "aria-label": "Speed" });
  slider.oninput = () => actions.setSpeed(slider.valueAsNumber);
  slider.onchange = () => connection.flush();
  const reading = h("span", { className: "lw-reading" });
  const speed = h("div", { className: "lw-speed" }, h("span", {}, "Speed"), slider, reading);
  const more = button("Tools", "tools", () => view.panel.toggle(), {
    hint: "Patterns, rules and more",
  });
  more.classList.add("lw-more");
  const element = h("div", { className: "lw-toolbar" }, ...Object.values(buttons), speed, more);

  function update() {
    const canGoBack = connection.frame.generation > connection.frame.start;
    for (const [name, control] of Object.entries(buttons)) {
      show(control, view.has(name));
      enable(control, view.canSteer(name) && (name !== "back" || canGoBack));
    }
    show(speed, view.has("speed"));
    slider.disabled = connection.isPlayedByCell;
    show(more, view.panel.hasTabs);
    show(element, element.querySelector(":scope > :not([hidden])"));
    const label = actions.isRunning ? "Pause" : "Play";
    if (buttons.play.getAttribute("aria-label") !== label) {
      buttons.play.setAttribute("aria-label", label);
      buttons.play.firstChild?.replaceWith(icon(actions.isRunning ? "pause" : "play"));
      setText(/** @type {Node} */ (buttons.play.lastChild), label);
    }
    setAttribute(more, "aria-expanded", view.panel.isOpen);
    const [pace, most] = [connection.expect("speed"), actions.speeds.length - 1];
    setAttribute(slider, "max", most);
    if (slider.valueAsNumber !== actions.speedNotch) slider.valueAsNumber = actions.speedNotch;
    slider.style.setProperty("--lw-filled", `${(100 * actions.speedNotch) / most}%`);
    setAttribute(
      slider,
      "aria-valuetext",
      pace ? `${pace} generations a second` : "as fast as possible",
    );
    setText(reading, speedText(pace));
  }
  return { element, update };
}
