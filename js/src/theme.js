// Which palette a view uses.
import { h } from "./dom.js";

/** The element and all that holds it, outermost first. @param {Element} element @returns {Element[]} */
function lineage(element) {
  const holder = element.parentElement ?? /** @type {ShadowRoot} */ (element.getRootNode()).host;
  return [...(holder ? lineage(holder) : []), element];
}

/** The lightness of colours in any CSS notation, laid one on another. @param {string[]} colours */
function lightnessOfLayers(colours) {
  const pixel = /** @type {CanvasRenderingContext2D} */ (
    h("canvas", { width: 1, height: 1 }).getContext("2d", { willReadFrequently: true })
  );
  for (const colour of colours) {
    pixel.fillStyle = colour;
    pixel.fillRect(0, 0, 1, 1);
  }
  return lightness(`rgb(${pixel.getImageData(0, 0, 1, 1).data})`);
}

/**
 * What lies behind an element. Backgrounds decide: VS Code keeps light text over a white box.
 * Where all are transparent, as in an iframe, light text means that a dark page shows through.
 * @param {Element} element
 * @returns {{dark: boolean, isPlain: boolean}} `isPlain` if text can safely go straight on it
 */
export function backdropOf(element) {
  const styles = lineage(element).map((each) => getComputedStyle(each));
  const hasLightText = lightnessOfLayers([getComputedStyle(element).color]) > 0.5;
  const backgrounds = styles.map((style) => style.backgroundColor);
  const level = lightnessOfLayers([hasLightText ? "#000" : "#fff", ...backgrounds]);
  const hasImage = styles.some((style) => style.backgroundImage !== "none");
  // If the text does not suit this background, the real one may be a separate element, as on a slide.
  return { dark: level < 0.5, isPlain: !hasImage && (hasLightText ? level < 0.23 : level > 0.92) };
}

/** @param {string} colour as #rrggbb or rgb(...) */
export function channels(colour) {
  if (colour[0] !== "#")
    return (colour.match(/[\d.]+/g) ?? ["0", "0", "0"]).slice(0, 3).map(Number);
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

/** From 0 to 1. @param {string} colour */
export function lightness(colour) {
  const [red, green, blue] = channels(colour);
  return (0.3 * red + 0.6 * green + 0.1 * blue) / 255;
}

/** A colour as ImageData holds it. @param {string} colour */
export const packed = (colour) =>
  new Uint32Array(Uint8Array.of(...channels(colour), 255).buffer)[0];

/** @param {() => void} callback @param {AbortSignal} signal */
export function onThemeChange(callback, signal) {
  // A host may mark the page before its style sheet has loaded, so look again later.
  const review = () => {
    for (const delay of [0, 300, 1500]) setTimeout(callback, delay);
  };
  const observer = new MutationObserver(review);
  for (const element of [document.documentElement, document.body]) {
    observer.observe(element, { attributes: true });
  }
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", review, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
}
