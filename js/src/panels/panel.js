// The one panel that opens on request, with a tab for each job.
/** @import {Part, View} from "../view.js" */
import { button, h, setAttribute, show } from "../dom.js";
import { bindings } from "../tools/keys.js";
import { brushControls } from "./brush.js";
import { editTab } from "./edit.js";
import { libraryTab } from "./library.js";
import { lookTab } from "./look.js";
import { settingsTab } from "./settings.js";

/** @param {View} view @returns {Part} */
function keysTab(view) {
  const element = h("dl", { className: "lw-keys" });
  const mod = /Mac|iP/.test(navigator.platform) ? "Cmd" : "Ctrl";
  function update() {
    const rows = bindings(view).filter((binding) => binding.isOn);
    if (element.childElementCount === 2 * rows.length) return;
    element.replaceChildren(
      ...rows.flatMap(({ shown, does }) => [
        h("dt", {}, h("kbd", {}, shown.replace("Ctrl", mod))),
        h("dd", {}, does),
      ]),
    );
  }
  return { element, update };
}

/** Each tab's control name, and its maker. @type {Record<string, [string, (view: View) => Part]>} */
const TABS = {
  Edit: ["edit", editTab],
  Patterns: ["patterns", libraryTab],
  Settings: ["settings", settingsTab],
  View: ["view", lookTab],
  Brush: ["brush", brushControls], // what is left of Edit without Python
  Keys: ["", keysTab],
};

export class Panel {
  isOpen = false;
  #title = "";
  /** Tabs are built when first shown. @type {Record<string, Part>} */
  #built = {};
  #page = h("div", { className: "lw-page", role: "tabpanel", tabIndex: 0 });
  #buttons;
  #view;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    this.#buttons = Object.keys(TABS).map((title) => {
      const isKeys = title === "Keys";
      const tab = button(title, isKeys ? "keys" : null, () => this.#open(title), { bare: isKeys });
      tab.setAttribute("role", "tab");
      return tab;
    });
    const tabs = h(
      "div",
      { className: "lw-tabs", role: "tablist", "aria-label": "Tools" },
      ...this.#buttons,
    );
    tabs.onkeydown = ({ key, target }) => {
      const shown = this.#buttons.filter((tab) => !tab.hidden);
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      const next =
        step &&
        shown.at((shown.indexOf(/** @type {HTMLButtonElement} */ (target)) + step) % shown.length);
      if (!next) return;
      next.focus();
      next.click();
    };
    this.element = h("div", { className: "lw-panel" }, h("div", {}, tabs, this.#page));
  }

  get #titles() {
    return Object.keys(TABS).filter((title) => !TABS[title][0] || this.#view.has(TABS[title][0]));
  }

  get hasTabs() {
    return this.#titles.length > 1;
  }

  /** @param {string} [title] */
  toggle(title) {
    const first = this.#view.connection.setup.paletteVersion ? "Patterns" : "";
    if (this.isOpen && (!title || title === this.#title)) this.isOpen = false;
    else this.#open(title ?? (this.#title || first));
    this.#view.refresh();
  }

  /** @param {string} title */
  #open(title) {
    [this.isOpen, this.#title] = [true, title];
    this.#view.refresh();
  }

  /** Escape closes the list of keys, or the panel from within. @param {Node} focused */
  leave(focused) {
    if (!this.isOpen || !(this.#title === "Keys" || this.element.contains(focused))) return false;
    this.isOpen = false;
    this.#view.focusBoard();
    return true;
  }

  update() {
    show(this.element, this.isOpen);
    if (!this.isOpen) return;
    const titles = this.#titles;
    if (!titles.includes(this.#title)) this.#title = titles[0];
    Object.keys(TABS).forEach((title, i) => {
      show(this.#buttons[i], titles.includes(title));
      setAttribute(this.#buttons[i], "aria-selected", title === this.#title);
    });
    this.#built[this.#title] ??= TABS[this.#title][1](this.#view);
    const tab = this.#built[this.#title];
    if (this.#page.firstChild !== tab.element) this.#page.replaceChildren(tab.element);
    setAttribute(this.#page, "aria-label", this.#title);
    tab.update();
  }
}
