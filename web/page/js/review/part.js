// "Review": a game click by click, or the verdict on a lost board.

import { byCell } from "../board/scene.js";
import { BoardView } from "../board/view.js";
import { button, byId, fill, input, listedButton, make, onClick, paragraphs } from "../dom.js";
import { Channel } from "../engine/channel.js";
import { keepFile, recallFile } from "../storage.js";
import { faultCard } from "../widgets/fault.js";
import { LessonCard } from "../widgets/lesson.js";
import { say } from "../words.js";
import { drawGraph } from "./graph.js";

/** @import { ReviewView } from "../engine/types.js" */

export class ReviewPart {
  /** @type {File | null} */
  #file = null;
  /** @type {ReviewView | null} */
  #review = null;
  /** Which frame is shown. */
  #shown = 0;
  #reviews = new Channel();
  #board = new BoardView(byId("review-board"), {});
  #lesson = new LessonCard(this.#board, () => this.#draw());

  constructor() {
    byId("review-lesson").append(this.#lesson.element);
    input("click").addEventListener("input", () => this.#turnTo(input("click").valueAsNumber));
    onClick("earlier", () => this.#turnTo(this.#frame?.back));
    onClick("later", () => this.#turnTo(this.#frame?.forward));
    onClick("next-mistake", () => this.#jumpTo(this.#frame?.next_mistake));
    input("game").addEventListener("change", () => {
      if (this.#file && input("game").reportValidity()) this.open(this.#file, (input("game").valueAsNumber || 1) - 1);
    });
    this.#sayWhatNext();
  }

  /** Shows the last review again after a reload. */
  async enter() {
    const file = this.#file ? null : await recallFile("game");
    if (file && !this.#file) await this.open(file);
  }

  /**
   * @param {File} file
   * @param {number} [game]
   * @returns {Promise<void>}
   */
  async open(file, game = 0) {
    const earlier = this.#file;
    this.#file = file;
    fill(byId("review-fault"));
    Object.assign(byId("review-empty"), { hidden: false, textContent: say("Reviewing") });
    const extension = /\.(\w+)$/.exec(file.name)?.[1];
    const review = await this.#reviews.call("review", { game, graph: true, extension }, file);
    if (!review) return;
    this.#sayWhatNext();
    if ("fault" in review) {
      this.#file = earlier;
      const again = () => this.open(file, game);
      return fill(byId("review-fault"), faultCard(review.fault, again));
    }
    this.#show(review, game);
    await keepFile("game", file);
  }

  #sayWhatNext() {
    Object.assign(byId("review-empty"), { hidden: this.#review !== null, textContent: say("NoGameToReviewYet") });
  }

  get #frame() {
    return this.#review?.frames[this.#shown];
  }

  /**
   * @param {ReviewView} review
   * @param {number} game
   */
  #show(review, game) {
    const { frames, verdict } = review;
    this.#review = review;
    byId("review-empty").hidden = true;
    byId("reviewed").hidden = false;
    byId("stepper").hidden = byId("moments").hidden = !review.has_steps;
    byId("next-mistake").hidden = frames[0]?.next_mistake === null;
    byId("games").hidden = review.games === 1;
    byId("game-count").textContent = say("OfGames", { count: review.games });
    Object.assign(input("game"), { max: review.games, value: game + 1 });
    input("click").max = String(frames.length - 1);
    fill(
      byId("review-status"),
      make("h2", { class: "headline" }, review.headline),
      verdict && make("p", {}, verdict),
      ...paragraphs([...review.summary, ...review.warnings], "soft"),
    );
    const moments = frames.flatMap(({ sign, title }, index) =>
      sign ? [listedButton(`${sign} ${title}`, () => this.#jumpTo(index))] : [],
    );
    fill(
      byId("moments"),
      make("h2", {}, say("RisksTitle")),
      moments.length > 0 ? make("ul", { class: "moments" }, ...moments) : make("p", {}, say("NoRisksTaken")),
    );
    this.#turnTo(review.first);
  }

  /**
   * The board before a click.
   * @param {number} index
   */
  #tiles(index) {
    const rows = this.#review?.start.map((row) => [...row]) ?? [];
    for (const frame of this.#review?.frames.slice(0, index + 1) ?? []) {
      for (const [row, col, symbol] of frame.changes) rows[row]?.splice(col, 1, symbol);
    }
    return rows.map((row) => row.join(""));
  }

  /** @param {number | null} [index] */
  #jumpTo(index) {
    this.#turnTo(index);
    this.#board.bringBack();
  }

  /** @param {number | null} [index] */
  #turnTo(index) {
    const [review, frame] = [this.#review, this.#review?.frames[index ?? -1]];
    if (!review || !frame) return;
    const { title, remark, lesson, cell, best } = frame;
    this.#shown = index ?? 0;
    Object.assign(input("click"), { value: index, ariaValueText: title });
    const why = lesson && button(say("ShowMissedProof"), () => this.#lesson.open(lesson, true), { class: "primary" });
    fill(
      byId("frame"),
      review.has_steps && make("h2", {}, title),
      review.has_steps && remark && make("p", {}, remark),
      make("p", { class: "soft" }, frame.legend),
      why && make("div", {}, why),
    );
    this.#lesson.close();
    if (review.has_steps) drawGraph(byId("graph"), review, this.#shown, (index) => this.#turnTo(index));
    if (cell) this.#board.reveal(best ? [cell, best] : [cell]);
  }

  #draw() {
    const [review, frame, slide] = [this.#review, this.#frame, this.#lesson.overlay];
    if (!review || !frame) return;
    if (!frame.cell) return this.#board.show({ tiles: slide ? review.start : review.end, ...slide });
    const best = frame.best ? [frame.best] : [];
    const marks = byCell([best, frame.best_is_safe ? "safe" : "guess"]);
    const outlines = byCell([frame.twins, "twin"], [best, "better"], [[frame.cell], "click"]);
    this.#board.show({ tiles: this.#tiles(this.#shown), ...(slide ?? { marks, outlines }) });
  }
}
