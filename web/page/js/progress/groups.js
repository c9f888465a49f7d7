// One player's progress on one kind of board, and the list of the latest games.

import { button, listedButton, make, paragraphs } from "../dom.js";
import { barChart, tiles } from "../widgets/figures.js";
import { say } from "../words.js";

/** @import { GroupView, ListedGame } from "../engine/types.js" */

/** @typedef {(game: ListedGame) => unknown} GameAction */

/**
 * @param {string} title
 * @param {HTMLLIElement[]} items
 */
const folded = (title, items) =>
  make("details", {}, make("summary", {}, title), make("ul", { class: "list" }, ...items));

/**
 * @param {string} title
 * @param {[topic: string, label: string][]} topics
 */
export function practiceList(title, topics) {
  const items = topics.map(([topic, label]) =>
    make("li", { class: "row" }, label, make("a", { href: `#practice=${topic}` }, say("PractiseThis"))),
  );
  return items.length > 0 && make("div", {}, make("h4", {}, title), make("ul", { class: "list" }, ...items));
}

/**
 * @param {GroupView} group
 * @param {GameAction} review
 */
export function groupCard({ title, figures, advice, weaknesses, losses_title, losses, charts }, review) {
  const causes = losses.map(({ label, games }) =>
    folded(
      label,
      games.map((game) => listedButton(game.label, () => review(game))),
    ),
  );
  return make(
    "article",
    { class: "stack apart" },
    make("h3", {}, title),
    tiles(figures),
    ...paragraphs(advice),
    practiceList(say("ToPractise"), weaknesses),
    losses_title && make("h4", {}, losses_title),
    ...causes,
    charts.length > 0 && make("div", { class: "charts" }, ...charts.map(barChart)),
  );
}

/**
 * @param {ListedGame[]} games
 * @param {GameAction} review
 * @param {GameAction} remove
 */
export function latestGames(games, review, remove) {
  const item = (/** @type {ListedGame} */ game) =>
    make(
      "li",
      { class: "row" },
      button(game.label, () => review(game), { class: "quiet" }),
      button(say("DeleteGame"), () => remove(game)),
    );
  const wasOpen = document.querySelector("#latest-games[open]") !== null;
  return (
    games.length > 0 &&
    Object.assign(folded(say("LatestGames"), games.map(item)), { id: "latest-games", open: wasOpen })
  );
}
