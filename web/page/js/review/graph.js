// The chance of winning over a game's clicks, with a sign at each that took a risk.

import { fill, make } from "../dom.js";

/** @import { Frame, ReviewView } from "../engine/types.js" */

/** @param {Frame} frame */
export const isRisk = ({ grade }) => grade !== "safe" && grade !== "first";

/** @param {Frame} frame */
export const sign = (frame) => (frame.is_mistake ? "▼" : "◆");

/**
 * Draws the engine's figures and no others, so a click without one has no point and no sign.
 * @param {HTMLElement} host
 * @param {ReviewView} review
 * @param {number} shown
 * @param {(index: number) => void} choose
 */
export function drawGraph(host, { frames, last_chance }, shown, choose) {
  const x = (/** @type {number} */ index) => `${(100 * index) / frames.length}%`;
  const y = (/** @type {number} */ chance) => `${100 - 100 * chance}%`;
  const points = [...frames.map(({ win_before }) => win_before), last_chance].flatMap((before, index) =>
    before === null ? [] : [{ index, before, after: frames[index]?.win_left ?? before }],
  );
  const line = points.flatMap((to, place) => {
    const from = points[place - 1];
    if (!from) return [];
    return [
      shape("line", { class: "chance", x1: x(from.index), y1: y(from.after), x2: x(to.index), y2: y(to.before) }),
    ];
  });
  const drops = points.map(({ index, before, after }) =>
    shape("line", { class: "drop", x1: x(index), y1: y(before), x2: x(index), y2: y(after) }),
  );
  const grid = [0, 0.5, 1].flatMap((chance) => [
    shape("line", { x1: "0", x2: "100%", y1: y(chance), y2: y(chance) }),
    shape("text", { x: "-9", y: y(chance) }, `${100 * chance}%`),
  ]);
  const signs = points.flatMap(({ index, after }) => {
    const frame = frames[index];
    if (!frame || !isRisk(frame)) return [];
    return [shape("text", { class: frame.is_mistake ? "mistake" : "risk", x: x(index), y: y(after) }, sign(frame))];
  });
  const picture = shape("svg", {
    role: "img",
    "aria-label": "The chance of winning, from the first click to the last",
  });
  picture.append(
    ...grid,
    shape("line", { class: "now", x1: x(shown), x2: x(shown), y1: "0", y2: "100%" }),
    ...line,
    ...drops,
    ...signs,
  );
  picture.addEventListener("click", (event) => {
    const { left, width } = picture.getBoundingClientRect();
    choose(Math.round(((event.clientX - left) / width) * frames.length));
  });
  const caption =
    points.length > 1
      ? "Chance of winning, estimated. ▼ a mistake, ◆ a fair risk."
      : "No chance of winning is known for this board.";
  fill(host, make("figcaption", { class: "soft" }, caption), points.length > 1 && picture);
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {string} [text]
 */
function shape(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return element;
}
