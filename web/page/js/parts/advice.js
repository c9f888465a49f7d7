// The assistant beside a board: the summary, nudges, explanations and the ranked moves.

import { answerOverlay, key } from "../board/scene.js";
import { button, fill, make, paragraphs } from "../dom.js";
import { Channel } from "../engine/channel.js";
import { settingBoxes, settings } from "../settings.js";
import { faultCard } from "./fault.js";
import { LessonCard } from "./lesson.js";
import { movesCard } from "./moves.js";

/** @import { Overlay } from "../board/scene.js" */
/** @import { BoardView } from "../board/view.js" */
/** @import { Question } from "../engine/channel.js" */
/** @import { Cell, HintView } from "../engine/types.js" */

const MOVES = 5;
const HARDER = 10;
/** A quicker answer comes without a word about waiting, which would only flicker. */
const PATIENCE_MS = 250;

/** What is asked first of any board. */
const firstQuestion = () => (settings.nudges ? /** @type {const} */ ({ nudge: "whether" }) : {});

export class Advice {
  /** @type {HintView | null} */
  #view = null;
  /** The board, for further questions. */
  #subject = {};
  /** @type {string[]} How it was read. */
  #readAs = [];
  /** @type {number | undefined} */
  #effort;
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
   *   to the board's open question.
   */
  constructor({ status, side, board, redraw, tip, confirm = () => {} }) {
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
    const answer = this.#view?.answer;
    return this.#lesson.overlay ?? (answer ? answerOverlay(answer, settings.odds) : {});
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
   * @param {number} [effort]
   */
  async ask(subject, readAs = [], effort = undefined) {
    this.forget();
    this.#wait();
    const view = await this.#hints.hint(subject, { ...firstQuestion(), effort });
    if (!view) return null;
    [this.#subject, this.#readAs, this.#effort] = [subject, readAs, effort];
    if (view.answer) this.#show(view);
    if (view.fault) {
      const harder = view.fault.kind === "budget" && !effort && this.#harder();
      this.clear();
      fill(
        this.#status,
        faultCard(view.fault, () => this.ask(subject, readAs), harder),
      );
    }
    return view;
  }

  #harder() {
    return button("Think harder", () => this.ask(this.#subject, this.#readAs, HARDER));
  }

  /** @param {HintView} view */
  #show(view) {
    this.forget();
    this.#view = view;
    this.#summarise(view);
    this.#lesson.close();
    if (view.answer?.nudge || view.answer?.status === "solved") fill(this.#moves);
    else this.#rank();
  }

  /**
   * Explains a hidden cell, and puts an undecided one beside the best moves.
   * @param {Cell} cell
   * @returns {boolean} Whether there is anything to explain.
   */
  explain(cell) {
    const answer = this.#view?.answer;
    if (!answer || answer.nudge || /\d/.test(answer.board[cell.row]?.[cell.col] ?? "0")) return false;
    const mark = answerOverlay(answer, false).marks?.get(key(cell));
    if (!mark || mark === "guess") this.#rank(cell);
    this.#pose({ why: cell });
    return true;
  }

  #wait() {
    clearTimeout(this.#waiting);
    this.#waiting = setTimeout(() => {
      fill(this.#summary, make("h2", { class: "headline" }, "Thinking…"));
      fill(this.#status, make("div", { class: "card" }, this.#summary));
      fill(this.#moves);
    }, PATIENCE_MS);
  }

  /**
   * @param {Question} question
   * @returns {Promise<void>}
   */
  async #pose(question) {
    const view = await this.#questions.hint(this.#subject, { ...question, effort: this.#effort });
    if (!view || !this.#view) return;
    if (view.fault)
      return fill(
        this.#status,
        faultCard(view.fault, () => this.#pose(question)),
      );
    this.#summarise(this.#view.answer?.nudge ? view : { ...this.#view, warnings: view.warnings });
    if (view.lesson) this.#lesson.open(view.lesson, question.nudge === "why");
    else this.#lesson.close();
  }

  /** @param {Cell} [tried] */
  async #rank(tried) {
    const view = await this.#rankings.hint(this.#subject, { moves: MOVES, try: tried, effort: this.#effort });
    if (!view) return;
    fill(
      this.#moves,
      movesCard(view, (cell) => this.explain(cell)),
    );
    this.#moves.className = "";
  }

  /** @param {HintView} view */
  #summarise({ answer, summary: [headline = "", ...rest] = [], warnings = [], question }) {
    const level = answer?.nudge?.level;
    const isPartial = answer?.status === "incomplete" || answer?.odds === "estimated";
    const hadFocus = this.#status.matches(":focus-within");
    const canSayMore = answer?.status === "move" && level !== "why";
    const more = level === "whether" ? "where" : "why";
    const buttons = [
      canSayMore && button(`Show me ${more}`, () => this.#pose({ nudge: more }), { class: "primary" }),
      isPartial && !this.#effort && this.#harder(),
    ].filter((one) => one !== false);
    fill(this.#summary, make("h2", { class: level ? "" : "headline" }, headline), ...paragraphs(rest));
    fill(this.#notes, ...paragraphs([...this.#readAs, ...warnings], "soft"));
    const tip = !level && answer?.status !== "solved" && make("span", { class: "soft" }, this.#tip);
    const asked =
      question && make("div", { class: "row question" }, make("p", {}, question), button("Yes", this.#confirm));
    const ways = make("div", { class: "row" }, ...buttons, tip);
    fill(this.#status, make("div", { class: "card" }, this.#summary, asked, ways));
    if (hadFocus && buttons[0]) buttons[0].focus();
    else if (hadFocus) this.#board.moveTo(this.#board.cursor);
  }
}
