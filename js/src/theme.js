// Which palette a view uses.

/**
 * Light text means a dark host. Unlike a background or a variable, every host passes that down.
 * @param {Element} element
 */
export const isHostDark = (element) => lightness(getComputedStyle(element).color) > 0.5;

/** @param {string} colour as #rrggbb or rgb(...) */
export function channels(colour) {
  if (colour[0] !== "#")
    return (colour.match(/[\d.]+/g) ?? ["0", "0", "0"]).slice(0, 3).map(Number);
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

/** From 0 to 1. @param {string} colour */
export function lightness(colour) {
  const [red, green, blue] = channels(colour);
  return (0.3 * red + 0.6 * green + 0.1 * blue) / (colour.startsWith("color(") ? 1 : 255);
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
