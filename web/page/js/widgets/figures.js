// Figures at a glance, and bar charts. The engine has written each number.

import { make } from "../dom.js";

/** @import { Chart } from "../engine/types.js" */

/** @param {[name: string, value: string][]} figures */
export function tiles(figures) {
  const each = figures.map(([name, value]) => make("div", {}, make("dt", {}, name), make("dd", {}, value)));
  return each.length > 0 && make("dl", { class: "figures" }, ...each);
}

/**
 * The last bar's value is written out, and so is that of any bar which is pointed at or tapped.
 * @param {Chart} chart
 */
export function barChart({ title, bars }) {
  const tallest = Math.max(...bars.map(({ height }) => height)) || 1;
  const texts = bars.map(({ label, value }) => label && `${label}: ${value}`);
  const reading = make("span", { class: "soft" }, texts.at(-1));
  const columns = bars.map(({ height }, index) => {
    const column = make("span");
    column.style.setProperty("--share", `${(100 * height) / tallest}%`);
    column.addEventListener("pointerenter", () => reading.replaceChildren(texts[index] ?? ""));
    return column;
  });
  const picture = make(
    "div",
    { class: "bars", role: "img", "aria-label": texts.filter(Boolean).join(", ") },
    ...columns,
  );
  const ends = [bars[0], bars.at(-1)].map((bar) => make("span", {}, bar?.label));
  const caption = make("figcaption", {}, make("span", {}, title), reading);
  return make(
    "figure",
    { class: "chart" },
    caption,
    picture,
    make("div", { class: "axis soft", "aria-hidden": "true" }, ...ends),
  );
}
