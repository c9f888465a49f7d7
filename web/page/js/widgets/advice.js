// The assistant beside a board: the summary, nudges, explanations and the ranked moves.

import { key, marksOverlay } from "../board/scene.js";
import { button, fill, make, paragraphs } from "../dom.js";
import { Channel } from "../engine/channel.js";
import { settingBoxes, settings } from "../settings.js";
import { say } from "../words.js";
import { faultCard } from "./fault.js";
import { LessonCard } from "./lesson.js";
import { movesCard } from "./moves.js";

/** @import { Overlay } from "../board/scene.js" */
/** @import { BoardView } from "../board/view.js" */
/** @import { Cell, HintView, Question } from "../engine/types.js" */

/** A quicker answer comes without a word about waiting, which would only flicker. */
const PATIENCE_MS = 250;

export class Advice {
  /** @type {HintView | null} */
  #view = null;
  /** The board, for further questions. */
  #asked = { subject: {}, is_in_play: false, is_harder: false };
  /** @type {string[]} How it was read. */
  #readAs = [];
  /** @type {number | undefined} */
  #waiting;
  #hints = new Channel();
  #rankings = new Channel();
  #questions = new Channel();
  #board;
  #lesson;
  #status;
  #tip;
  #confirm;
  #summary = make("div", { class: "stack", role: "status" });
  #notes = make("div", { class: "stack" });
  #moves = make("div");

  /**
   * @param {{ status: HTMLElement, side: HTMLElement, board: BoardView, redraw: () => void, tip: string,
   *   confirm?: () => void }} parts
   *   `redraw` has the board drawn again, with {@link overlay}. `tip` says how to ask about a cell. `confirm` says yes
   *   to the board's open question, which a game in play never has.
   */
  constructor({ status, side, board, redraw, tip, confirm }) {
    this.#confirm = confirm;
    this.#status = status;
    this.#board = board;
    this.#tip = tip;
    this.#lesson = new LessonCard(board, redraw);
    const options = make("div", { class: "row bar" }, ...settingBoxes());
    fill(side, make("div", { class: "stack" }, this.#lesson.element, this.#notes, options, this.#moves));
  }

  /** @returns {Overlay} */
  get overlay() {
    return this.#lesson.overlay ?? marksOverlay(this.#view?.marks, settings.odds);
  }

  /** Drops all that was said of the board and all that is on its way, since the board has changed. */
  forget() {
    for (const channel of [this.#hints, this.#rankings, this.#questions]) channel.cancel();
    clearTimeout(this.#waiting);
    this.#view = null;
    // The old table keeps its room, so that the page does not jump.
    this.#moves.className = "stale";
    this.#lesson.close();
  }

  /** Forgets, and shows nothing. */
  clear() {
    this.forget();
    fill(this.#status);
    fill(this.#notes);
    fill(this.#moves);
  }

  /**
   * Asks about a board and shows the answer. Gives the view, unless the board has changed meanwhile.
   * @param {object} subject
   * @param {string[]} [readAs]
   * @param {boolean} [isHarder]
   * @returns {Promise<HintView | null>}
   */
  async ask(subject, readAs = [], isHarder = false) {
    this.forget();
    this.#wait();
    const asked = { subject, is_in_play: !this.#confirm, is_harder: isHarder };
    /** @type {Question} */
    const question = settings.nudges ? { kind: "nudge", level: "whether" } : { kind: "marks" };
    const view = await this.#hints.call("hint", { ...asked, question });
    if (!view) return null;
    [this.#asked, this.#readAs] = [asked, readAs];
    const answered = "headline" in view ? view : null;
    if (view.fault) {
      this.clear();
      const again = () => this.ask(subject, readAs);
      fill(this.#status, faultCard(view.fault, again, answered?.can_think_harder && this.#harder()));
    } else if (answered) this.#show(answered);
    return answered;
  }

  /**
   * Explains a hidden cell, and puts an undecided one beside the best moves.
   * @param {Cell} cell
   * @returns {boolean} Whether there is anything to explain.
   */
  explain(cell) {
    const marks = this.#view?.marks;
    const isUndecided = Boolean(marks?.odds[cell.row]?.[cell.col]);
    if (!isUndecided && !marksOverlay(marks, false).marks?.has(key(cell))) return false;
    if (isUndecided) this.#rank(cell);
    this.#pose({ kind: "why", cell });
    return true;
  }

  #harder() {
    return button(say("ThinkHarder"), () => this.ask(this.#asked.subject, this.#readAs, true));
  }

  /** @param {HintView} view */
  #show(view) {
    this.forget();
    this.#view = view;
    this.#summarise(view);
    this.#lesson.close();
    if (view.has_moves) this.#rank(null);
    else fill(this.#moves);
  }

  #wait() {
    clearTimeout(this.#waiting);
    this.#waiting = setTimeout(() => {
      fill(this.#summary, make("h2", { class: "headline" }, say("Thinking")));
      fill(this.#status, make("div", { class: "card" }, this.#summary));
      fill(this.#moves);
    }, PATIENCE_MS);
  }

  /**
   * @param {Question} question
   * @returns {Promise<void>}
   */
  async #pose(question) {
    const view = await this.#questions.call("hint", { ...this.#asked, question });
    if (!view || !this.#view) return;
    const again = () => this.#pose(question);
    if (view.fault) return fill(this.#status, faultCard(view.fault, again));
    if (!("headline" in view)) return;
    this.#summarise(this.#view.marks ? { ...this.#view, warnings: view.warnings } : view);
    if (view.lesson) this.#lesson.open(view.lesson, question.kind === "nudge");
    else this.#lesson.close();
  }

  /** @param {Cell | null} tried */
  async #rank(tried) {
    const view = await this.#rankings.call("hint", { ...this.#asked, question: { kind: "moves", tried } });
    if (!view) return;
    fill(this.#moves, "moves" in view && view.moves && movesCard(view.moves, (cell) => this.explain(cell)));
    this.#moves.className = "";
  }

  /** @param {HintView} view */
  #summarise({ marks, headline, summary, warnings, question, offer, can_think_harder, has_moves }) {
    const hadFocus = this.#status.matches(":focus-within");
    const buttons = [
      offer && button(offer.label, () => this.#pose({ kind: "nudge", level: offer.level }), { class: "primary" }),
      can_think_harder && this.#harder(),
    ].flatMap((one) => one || []);
    fill(this.#summary, make("h2", { class: marks ? "headline" : "" }, headline), ...paragraphs(summary));
    fill(this.#notes, ...paragraphs([...this.#readAs, ...warnings], "soft"));
    const yes = button(say("Yes"), () => this.#confirm?.());
    const asked = question && make("div", { class: "row question" }, make("p", {}, question), yes);
    const ways = make("div", { class: "row" }, ...buttons, has_moves && make("span", { class: "soft" }, this.#tip));
    fill(this.#status, make("div", { class: "card" }, this.#summary, asked, ways));
    if (hadFocus && buttons[0]) buttons[0].focus();
    else if (hadFocus) this.#board.moveTo(this.#board.cursor);
  }
}
