// Building elements. Text only ever goes in as text.
import { ICONS } from "./icons.js";

/**
 * `properties` are the element's own, such as `className` and `onclick`, or else attributes.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Record<string, any>} properties @param {(Node | string)[]} children
 */
export function h(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-") || name === "role" || name === "list") element.setAttribute(name, value);
    else Object.assign(element, { [name]: value });
  }
  element.append(...children);
  return element;
}

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  h("span", {
    className: "lw-icon",
    innerHTML: `<svg viewBox="0 0 24 24">${ICONS[name]}</svg>`,
    "aria-hidden": "true",
  });

/**
 * @param {string} label @param {keyof typeof ICONS | null} picture @param {() => unknown} action
 * @param {{hint?: string, bare?: boolean}} options a bare button shows only its picture
 */
export function button(label, picture, action, { hint = label, bare = false } = {}) {
  const properties = { type: "button", title: hint, "aria-label": label, onclick: action };
  const element = h("button", { ...properties, className: bare ? "lw-bare" : "" });
  if (picture) element.append(icon(picture));
  if (!bare) element.append(h("span", { className: "lw-label" }, label));
  return element;
}

/** A titled row of controls. @param {string} title @param {(Node | string)[]} children */
export function group(title, ...children) {
  const heading = h("div", { className: "lw-heading", "aria-hidden": "true" }, title);
  const row = h("div", { className: "lw-row" }, ...children);
  return h("div", { role: "group", "aria-label": title }, heading, row);
}

/** @param {string} title @param {HTMLElement} control */
export const field = (title, control) =>
  h("label", { className: "lw-field" }, h("span", { className: "lw-heading" }, title), control);

// The setters below skip what is already so: they run for every frame.

/** @param {Node} node @param {string} text */
export function setText(node, text) {
  if (node.textContent === text) return;
  if (node.firstChild instanceof Text) node.firstChild.data = text;
  else node.textContent = text;
}

/** @param {Element} element @param {string} name @param {unknown} value */
export function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/** @param {Element} element @param {unknown} isShown */
export const show = (element, isShown) => element.toggleAttribute("hidden", !isShown);

/** Unlike `disabled`, this keeps the focus. @param {Element} element @param {unknown} isEnabled */
export const enable = (element, isEnabled) => setAttribute(element, "aria-disabled", !isEnabled);

/** Unless the user is typing in it. @param {HTMLInputElement} input @param {unknown} value */
export function setValue(input, value) {
  if (!input.matches(":focus") && input.value !== String(value)) input.value = String(value);
}
