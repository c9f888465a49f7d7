// The ranked moves, as a table.

import { button, make, paragraphs } from "../dom.js";
import { say } from "../words.js";

/** @import { Cell, MovesTable } from "../engine/types.js" */

/**
 * @param {MovesTable} table
 * @param {(cell: Cell) => void} choose
 */
export function movesCard({ titles, notes, ...table }, choose) {
  const rows = table.rows.map(({ cell, figures: [name = "", ...figures], is_tried }) => {
    const link = button(name, () => choose(cell), { class: "quiet" });
    const cells = figures.map((figure) => make("td", {}, figure));
    return make("tr", {}, make("th", { scope: "row" }, link, is_tried && say("YourMove")), ...cells);
  });
  const head = make("thead", {}, make("tr", {}, ...titles.map((title) => make("th", { scope: "col" }, title))));
  return make(
    "div",
    { class: "card" },
    make("h2", {}, say("BestMoves")),
    make("table", {}, head, make("tbody", {}, ...rows)),
    make("details", { class: "soft" }, make("summary", {}, say("ColumnsExplained")), ...paragraphs(notes)),
  );
}
