// The Patterns tab: the library, as stamps.
/** @import {Part, View} from "../view.js" */
/** @import {Stamp} from "../link/protocol.js" */
import { h, setAttribute, setText } from "../dom.js";
import { thumbnail } from "./stamp.js";

/** @param {string} text */
const folded = (text) => text.toLowerCase().replace(/[\s\-_']/g, "");

/** Lower is a better match, as in `patterns.search`. @param {Stamp} stamp @param {string[]} words */
function rankOf(stamp, words) {
  const [name, kind, text] = [folded(stamp.name), folded(stamp.kind ?? ""), words.join("")];
  const isInName = words.every((word) => name.includes(word));
  return [name === text, kind.startsWith(text), isInName, true].indexOf(true);
}

/** @param {View} view @returns {Part} */
export function libraryTab(view) {
  const { tools, connection } = view;
  const search = h("input", {
    type: "search",
    placeholder: "Search",
    "aria-label": "Search patterns",
  });
  search.oninput = arrange;
  const [list, hint] = [
    h("div", { className: "lw-shelf" }),
    h("p", { className: "lw-hint" }, "Loading…"),
  ];
  const element = h(
    "div",
    { className: "lw-library" },
    h("div", { className: "lw-row" }, search),
    list,
  );
  /** @type {{stamp: Stamp, card: HTMLElement, words: string}[]} */
  let cards = [];
  let version = -1;
  let rule = connection.setup.ruleInFiles;
  list.append(hint);

  /** @param {Stamp} stamp */
  function cardOf(stamp) {
    const card = h(
      "button",
      {
        type: "button",
        title: stamp.about,
        "aria-label": stamp.name,
        "aria-description": stamp.travel,
      },
      thumbnail(stamp),
      h("span", {}, stamp.name),
      stamp.travel && h("small", { className: "lw-quiet" }, stamp.travel),
    );
    card.onclick = () => {
      if (tools.held?.chosen === stamp) tools.putDown();
      else tools.pickUp(stamp);
      view.focusBoard();
    };
    return { stamp, card, words: folded([stamp.name, stamp.kind, stamp.keywords].join("|")) };
  }

  async function load() {
    /** @type {Stamp[]} */
    const stamps = (await connection.request({ type: "library" })) ?? [];
    cards = stamps.map(cardOf);
    arrange();
  }

  /** The best matches come first; then the lesson's patterns, and those for the board's rule. */
  function arrange() {
    rule = connection.setup.ruleInFiles;
    const wanted = search.value.split(/\s+/).map(folded);
    const isSuited = (/** @type {Stamp} */ stamp) =>
      stamp.source.startsWith("palette:") || stamp.rule === rule;
    const found = cards
      .filter(({ words }) => wanted.every((word) => words.includes(word)))
      .map((each) => ({
        ...each,
        rank: 2 * rankOf(each.stamp, wanted) + Number(!isSuited(each.stamp)),
      }))
      .sort((a, b) => a.rank - b.rank);
    const sections = [...new Set(found.map(({ stamp }) => stamp.kind ?? ""))].map((title) => {
      const own = found.filter(({ stamp }) => stamp.kind === title).map(({ card }) => card);
      return h(
        "div",
        { role: "group", "aria-label": title },
        h("div", { className: "lw-heading" }, title),
        h("div", { className: "lw-cards" }, ...own),
      );
    });
    if (cards.length) setText(hint, found.length ? "" : "No pattern matches.");
    list.replaceChildren(...sections, hint);
    list.scrollTop = 0;
  }

  function update() {
    if (version !== connection.setup.paletteVersion) load();
    version = connection.setup.paletteVersion ?? 0;
    if (rule !== connection.setup.ruleInFiles) arrange();
    for (const { stamp, card } of cards)
      setAttribute(card, "aria-pressed", tools.held?.chosen === stamp);
  }
  return { element, update };
}
