// "Review": a game click by click, or the verdict on a lost board.

import { byCell } from "../board/scene.js";
import { BoardView } from "../board/view.js";
import { button, fill, input, make, onClick, paragraphs, part } from "../dom.js";
import { Channel } from "../engine/channel.js";
import { faultCard } from "../parts/fault.js";
import { LessonCard } from "../parts/lesson.js";
import { keepFile, recallFile } from "../storage.js";
import { drawGraph, isRisk, sign } from "./graph.js";

/** @import { Frame, ReviewView } from "../engine/types.js" */

export class ReviewPart {
  /** @type {File | null} */
  #file = null;
  /** @type {ReviewView | null} */
  #review = null;
  /** Which click is shown. One past the last is the ending. */
  #shown = 0;
  #reviews = new Channel();
  #board = new BoardView(part("review-board"), {});
  #lesson = new LessonCard(this.#board, () => this.#draw());

  constructor() {
    part("review-lesson").append(this.#lesson.element);
    input("click").addEventListener("input", () => this.#turnTo(input("click").valueAsNumber));
    onClick("earlier", () => this.#turnTo(this.#shown - 1));
    onClick("later", () => this.#turnTo(this.#shown + 1));
    onClick("next-risk", () => {
      const risks = this.#risks();
      this.#jumpTo(risks.find((index) => index > this.#shown) ?? risks[0] ?? this.#shown);
    });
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
    fill(part("review-fault"));
    Object.assign(part("review-empty"), { hidden: false, textContent: "Going through the game…" });
    const review = await this.#reviews.review(file, game, true);
    if (!review) return;
    this.#sayWhatNext();
    if ("fault" in review) {
      this.#file = earlier;
      return fill(
        part("review-fault"),
        faultCard(review.fault, () => this.open(file, game)),
      );
    }
    this.#show(review, game);
    await keepFile("game", file);
  }

  #sayWhatNext() {
    const textContent = "No game yet. One that you finish under “Play” can be reviewed here too.";
    Object.assign(part("review-empty"), { hidden: this.#review !== null, textContent });
  }

  #risks() {
    return this.#review?.frames.flatMap((frame, index) => (isRisk(frame) ? [index] : [])) ?? [];
  }

  /**
   * @param {ReviewView} review
   * @param {number} game
   */
  #show(review, game) {
    const { frames, verdict } = review;
    this.#review = review;
    part("review-empty").hidden = true;
    part("reviewed").hidden = false;
    part("stepper").hidden = part("moments").hidden = frames.length < 2;
    part("next-risk").hidden = this.#risks().length === 0;
    part("games").hidden = review.games === 1;
    part("game-count").textContent = `of ${review.games}`;
    Object.assign(input("game"), { max: review.games, value: game + 1 });
    input("click").max = String(frames.length);
    fill(
      part("review-status"),
      make("h2", { class: "headline" }, review.headline),
      verdict && make("p", {}, verdict),
      ...paragraphs([...review.summary, ...review.warnings], "soft"),
    );
    const moments = frames.flatMap((frame, index) => {
      const link = () => button(`${sign(frame)} ${title(frame, index)}`, () => this.#jumpTo(index), { class: "quiet" });
      return isRisk(frame) ? [make("li", {}, link())] : [];
    });
    fill(
      part("moments"),
      make("h2", {}, "The clicks that mattered"),
      moments.length > 0 ? make("ul", { class: "moments" }, ...moments) : make("p", {}, "None: every click was safe."),
    );
    this.#turnTo(verdict && frames.length > 0 ? frames.length - 1 : frames.length);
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

  /** @param {number} index */
  #jumpTo(index) {
    this.#turnTo(index);
    this.#board.bringBack();
  }

  /** @param {number} index */
  #turnTo(index) {
    const review = this.#review;
    if (!review || index < 0 || index > review.frames.length) return;
    const frame = review.frames[index];
    const lesson = frame ? frame.lesson : review.lesson;
    const heading = frame ? title(frame, index) : "The end";
    this.#shown = index;
    Object.assign(input("click"), { value: index, ariaValueText: heading });
    const legend = `The click has a solid outline${frame?.best ? ", and the better move a dashed one" : ""}.`;
    // A lost board's verdict has said all there is of its one click.
    const isOnlyClick = review.frames.length < 2;
    fill(
      part("frame"),
      !isOnlyClick && make("h2", {}, heading),
      frame && !isOnlyClick && make("p", {}, frame.remark),
      make("p", { class: "soft" }, frame ? legend : "This is how the board was left."),
      lesson &&
        make(
          "div",
          {},
          button("Show me why", () => this.#lesson.open(lesson, true), { class: "primary" }),
        ),
    );
    this.#lesson.close();
    this.#drawGraph();
    if (frame) this.#board.reveal(frame.best ? [frame.cell, frame.best] : [frame.cell]);
  }

  #drawGraph() {
    const review = this.#review;
    if (review && review.frames.length > 1)
      drawGraph(part("graph"), review, this.#shown, (index) => this.#turnTo(index));
  }

  #draw() {
    const [review, slide] = [this.#review, this.#lesson.overlay];
    const frame = review?.frames[this.#shown];
    if (!review) return;
    if (!frame) return this.#board.show({ tiles: slide ? review.start : review.end, ...slide });
    const best = frame.best ? [frame.best] : [];
    const marks = byCell([best, frame.best_is_safe ? "safe" : "guess"]);
    const outlines = byCell([frame.twins, "twin"], [best, "better"], [[frame.cell], "click"]);
    this.#board.show({ tiles: this.#tiles(this.#shown), ...(slide ?? { marks, outlines }) });
  }
}

/**
 * @param {Frame} frame
 * @param {number} index
 */
function title({ seconds, name }, index) {
  return `Click ${index + 1}${seconds === null ? "" : `, at ${seconds.toFixed(1)} s`}: ${name}`;
}
