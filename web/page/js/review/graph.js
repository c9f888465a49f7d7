// The chance of winning over a game's clicks, with a sign at each that took a risk.

import { fill, make } from "../dom.js";
import { shape } from "../icons.js";
import { say } from "../words.js";

/** @import { ReviewView } from "../engine/types.js" */

/**
 * Draws the engine's figures and no others, so a click without one has no point and no sign.
 * @param {HTMLElement} host
 * @param {ReviewView} review
 * @param {number} shown
 * @param {(index: number) => void} choose
 */
export function drawGraph(host, { frames, ending: last, scale }, shown, choose) {
  if (scale.length === 0) return fill(host, make("figcaption", { class: "soft" }, say("NoGraph")));
  const x = (/** @type {number} */ index) => `${(100 * index) / last}%`;
  const y = (/** @type {number} */ chance) => `${100 - 100 * chance}%`;
  const points = frames.flatMap(({ wins, sign, is_mistake }, index) =>
    wins ? [{ index, before: wins[0], after: wins[1], sign, is_mistake }] : [],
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
  const grid = scale.flatMap(([chance, label]) => [
    shape("line", { x1: "0", x2: "100%", y1: y(chance), y2: y(chance) }),
    shape("text", { x: "-9", y: y(chance) }, label),
  ]);
  const signs = points.flatMap(({ index, after, sign, is_mistake }) =>
    sign ? [shape("text", { class: is_mistake ? "mistake" : "risk", x: x(index), y: y(after) }, sign)] : [],
  );
  const picture = shape("svg", { role: "img", "aria-label": say("GraphLabel") });
  picture.append(
    ...grid,
    shape("line", { class: "now", x1: x(shown), x2: x(shown), y1: "0", y2: "100%" }),
    ...line,
    ...drops,
    ...signs,
  );
  picture.addEventListener("click", (event) => {
    const { left, width } = picture.getBoundingClientRect();
    choose(Math.round(((event.clientX - left) / width) * last));
  });
  fill(host, make("figcaption", { class: "soft" }, say("GraphCaption")), picture);
}
