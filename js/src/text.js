// Words and numbers for people: why a cell lives or dies, and figures shown or typed.
/** @import {Rule} from "./link/protocol.js" */

/** @param {Rule} rule @param {number} state */
export const stateName = (rule, state) =>
  rule.names?.[state] ?? ["dead", "alive"][state] ?? `fading, in state ${state}`;

/** Whether a cell's total is other than its number of neighbours: it may count itself too.
 * @param {Rule} rule */
const isWeighted = (rule) =>
  rule.neighborhood
    .flat()
    .some((weight, i, all) => weight && (weight !== 1 || i === all.length >> 1));

/** @param {Rule} rule @param {number} count */
const having = (rule, count) =>
  isWeighted(rule) ? `a total of ${count}` : `${count} neighbour${count === 1 ? "" : "s"}`;

/** What becomes of a cell. @param {Rule} rule @param {number} state @param {number} next */
function fateOf(rule, state, next) {
  if (rule.names) return `${next === state ? "stays" : "becomes"} ${rule.names[next]}`;
  if (state > 1) return next ? "fades further" : "dies";
  return next > 1
    ? "starts to fade"
    : ["stays dead", "is born", "dies", "survives"][2 * state + next];
}

/** As a quiz says it, after the cell's place.
 * @param {Rule} rule @param {number} state @param {number} count @param {number} next */
export function reason(rule, state, count, next) {
  const [is, fate] = [`is ${stateName(rule, state)}`, fateOf(rule, state, next)];
  if (rule.names || state > 1) return `${is}, and ${fate}`;
  const so = rule.survival ? "so it" : rule.isFunction ? "and it" : "and in this arrangement it";
  return `${is} and has ${having(rule, count)}, ${so} ${fate}`;
}

/** @param {Rule} rule @param {number} state @param {number} count @param {number} next */
export function explain(rule, state, count, next) {
  let fate = fateOf(rule, state, next);
  if (rule.names || state > 1) return `${stateName(rule, state)}: ${fate}`;
  const cell = `${stateName(rule, state)} with ${having(rule, count)}`;
  if (rule.isFunction) return `${cell}: ${fate}, says ${rule.text}`;
  if (!rule.survival) return `${cell} in this arrangement: ${fate}`;
  if (fate === "dies" && rule.survival.length && !isWeighted(rule)) {
    if (rule.survival.every((allowed) => count < allowed)) fate += " of loneliness";
    if (rule.survival.every((allowed) => count > allowed)) fate += " of overcrowding";
  }
  return `${cell}: ${fate}`;
}

/** A measured number: to four figures, or more if its scale is narrow or it is large.
 * @param {number} value @param {Rule} rule */
export function formatValue(value, { scale: [low, high] = [0, 1] }) {
  const digits = (/** @type {number} */ n) => Math.floor(Math.log10(Math.abs(n))) + 1;
  const whole = Math.abs(value) < 1e15 ? digits(value) : 0;
  const figures = Math.max(4, whole, digits(value) - digits(high - low) + 4);
  return String(Number(value.toPrecision(Math.min(figures, 15))));
}

/** As much as a shade tells of a cell's number, and no more.
 * @param {number} shade @param {Rule} rule @param {number} channels */
export function describeShade(shade, rule, channels) {
  const { scale: [low, high] = [0, 1], states, isWhole, hasShow } = rule;
  const step = (high - low) / (states - 1);
  const middle = low + shade * step;
  const isEnd = shade === 0 || shade === states - 1;
  // The shortest number that has this shade.
  const rounded = Array.from({ length: 15 }, (_, i) => Number(middle.toPrecision(i + 1)));
  const value = [0, ...rounded].find((each) => Math.abs(each - middle) <= step * 0.5001) ?? middle;
  const isExact = isWhole && !hasShow && step < 1 && Number.isInteger(value);
  const figure = isEnd ? `${formatValue(middle, rule)} or ${shade ? "more" : "less"}` : value;
  const what = hasShow ? "shown as " : channels > 1 ? "first channel " : "";
  return `${what}${isExact ? "" : "about "}${figure}`;
}

/** With thousands separators, or as a power of ten when long. @param {bigint | number} number */
export function formatNumber(number) {
  const digits = String(number);
  if (digits.length <= 24) return number.toLocaleString("en-US");
  return `${digits[0]}.${digits.slice(1, 4)}e${digits.length - 1}`;
}

/** Of a generation. After 10^270, a glider is further off than the view can zoom out. */
const MOST_DIGITS = 270;

/**
 * A generation as people type one: 1,000 or 1e12 or 2^100.
 * @param {string} text @returns {bigint | string} the number, or else what is wrong
 */
export function parseGeneration(text) {
  const plain = text.replace(/[\s,_]/g, "");
  const tooLarge = `That is too far. Type a generation below 10^${MOST_DIGITS}.`;
  const [, base, power] = /^(\d+)(?:\^|\*\*)(\d+)$/.exec(plain) ?? [];
  if (power) {
    const isSmall = Math.log10(Math.max(Number(base), 2)) * Number(power) < MOST_DIGITS;
    return isSmall ? BigInt(base) ** BigInt(power) : tooLarge;
  }
  const [, whole, fraction = "", exponent = "0"] =
    /^(-?\d+)(?:(?:\.(\d+))?e\+?(\d+))?$/i.exec(plain) ?? [];
  if (!whole || fraction.length > Number(exponent))
    return "Type a whole number, such as 1000, 1e6 or 2^40.";
  if (whole.length + Number(exponent) > MOST_DIGITS) return tooLarge;
  return BigInt(whole + fraction.padEnd(Number(exponent), "0"));
}
