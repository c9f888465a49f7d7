// The ranked moves, and one cell beside the best.

import { button, make, paragraphs } from "../dom.js";
import { say } from "../words.js";

/** @import { Child } from "../dom.js" */
/** @import { Cell, MovesTable } from "../engine/types.js" */

/**
 * @param {string[]} titles
 * @param {Child[][]} rows Each starts with its heading.
 */
export function table(titles, rows) {
  const head = titles.map((title) => (title ? make("th", { scope: "col" }, title) : make("td")));
  const body = rows.map(([name, ...figures]) =>
    make("tr", {}, make("th", { scope: "row" }, name), ...figures.map((figure) => make("td", {}, figure))),
  );
  return make("table", {}, make("thead", {}, make("tr", {}, ...head)), make("tbody", {}, ...body));
}

/**
 * @param {MovesTable} moves
 * @param {(cell: Cell) => void} choose
 */
export function movesTable({ titles, rows, notes }, choose) {
  const lines = rows.map(({ cell, figures: [name = "", ...figures] }) => [
    button(name, () => choose(cell), { class: "quiet" }),
    ...figures,
  ]);
  return [make("h2", {}, say("BestMoves")), table(titles, lines), ...paragraphs(notes, "soft")];
}
