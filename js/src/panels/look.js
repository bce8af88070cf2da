// The View tab: overlays and themes.
/** @import {Part, View} from "../view.js" */
import { button, group, h, setAttribute, show } from "../dom.js";
import { LEAST_ZOOM } from "../paint/overlays.js";

/** @type {[string | null, string, string][]} */
const OVERLAYS = [
  [null, "Nothing", "Only the cells"],
  ["neighbors", "Neighbours", "How many live neighbours each cell has"],
  ["fate", "Fate", "Which cells are born and die next"],
  ["convolution", "Convolution", "The sum that the engine works out"],
  ["objects", "Objects", "The names of familiar objects"],
];
const COMFORT = 1.4; // times the least zoom at which an overlay is drawn
const THEMES = ["Auto", "Light", "Dark", "Classic"];

/** @param {View} view @returns {Part} */
export function lookTab(view) {
  const { connection } = view;
  /** @param {string | null} overlay */
  function choose(overlay) {
    const shortfall = overlay ? (COMFORT * LEAST_ZOOM[overlay]) / view.canvases.viewport.zoom : 0;
    if (shortfall > 1 && view.canLookAround) view.actions.zoom(COMFORT * shortfall);
    connection.send({ type: "overlay", overlay });
  }
  const overlays = OVERLAYS.map(([overlay, label, hint]) => {
    const choice = button(label, null, () => choose(overlay));
    choice.append(h("small", {}, hint));
    return choice;
  });
  const themes = THEMES.map((label) =>
    button(label, null, () => connection.send({ type: "theme", theme: label.toLowerCase() })),
  );
  const [overlayGroup, themeGroup] = [group("Overlay", ...overlays), group("Theme", ...themes)];
  overlayGroup.classList.add("lw-list");

  function update() {
    const { setup, can } = connection;
    OVERLAYS.forEach(([overlay], i) => {
      setAttribute(overlays[i], "aria-pressed", overlay === setup.overlay);
      const isPossible =
        overlay === "objects" ? can.nameObjects : overlay !== "convolution" || setup.rule.hasKernel;
      show(overlays[i], isPossible);
    });
    THEMES.forEach((label, i) => {
      setAttribute(themes[i], "aria-pressed", label.toLowerCase() === setup.theme);
    });
    const isFixed = setup.panes || connection.frame.recording;
    show(overlayGroup, !isFixed && (!view.holdsNumbers || setup.overlay));
    show(themeGroup, can.changeTheme);
  }
  return { element: h("div", {}, overlayGroup, themeGroup), update };
}
