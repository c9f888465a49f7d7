// The assistant beside a board: it asks the engine, and puts each answer in the panel.

import { answerOverlay, byCell, cellName } from "../board/scene.js";
import { button, fill, find, make, paragraphs, row, singleUseButton } from "../dom.js";
import { Channel } from "../engine/channel.js";
import { goal, settingBoxes, settings } from "../settings.js";
import { say } from "../words.js";
import { faultCard } from "./fault.js";
import { PATIENCE_MS } from "./notice.js";
import { passage } from "./passage.js";
import { movesTable, table } from "./tables.js";

/** @import { Overlay } from "../board/scene.js" */
/** @import { BoardView } from "../board/view.js" */
/** @import { Cell, HintView, NudgeLevel, Question } from "../engine/types.js" */
/** @import { Panel } from "./panel.js" */

export class Advice {
  /** @type {HintView | null} The answer about the whole board. */
  #view = null;
  /** @type {HintView | null} The answer about the cell that the player chose, while that is shown. */
  #chosen = null;
  /** The board, for further questions. */
  #asked = { subject: {}, is_in_play: false, is_harder: false };
  /** @type {string[]} How it was read. */
  #readAs = [];
  /** @type {NudgeLevel} How much has been given away. */
  #level = "whether";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #waiting;
  #hints = new Channel();
  #rankings = new Channel();
  #questions = new Channel();
  #board;
  #panel;
  #reply;
  #more;
  #moves = make("div", { class: "stack" });
  #smallPrint = make("div", { class: "stack" });

  /**
   * @param {{ panel: Panel, more: string, board: BoardView, reply?: (isYes: boolean) => void }} parts
   *   `more` is the id of the fold with the odds. `reply` answers the board's open question, which a game in play
   *   never has.
   */
  constructor({ panel, more, board, reply }) {
    this.#panel = panel;
    this.#board = board;
    this.#reply = reply;
    this.#more = find(more, HTMLDetailsElement);
    this.#more.append(make("div", { class: "stack" }, row(...settingBoxes()), this.#moves, this.#smallPrint));
    this.#more.addEventListener("toggle", () => this.#rank());
  }

  /** @returns {Overlay} */
  get overlay() {
    const [chosen, comparison] = [this.#chosen, this.#chosen?.comparison];
    const overlay = answerOverlay(comparison || !chosen ? this.#view : chosen, settings.odds);
    if (!comparison) return this.#panel.overlay ?? overlay;
    const own = comparison.callouts.map(({ cell }) => cell);
    const callouts = [...(overlay.callouts ?? []), ...comparison.callouts];
    return this.#panel.overlay ?? { ...overlay, lit: undefined, outlines: byCell([own, "click"]), callouts };
  }

  /** Drops all that was said of the board and all that is on its way, since the board has changed. */
  forget() {
    for (const channel of [this.#hints, this.#rankings, this.#questions]) channel.cancel();
    clearTimeout(this.#waiting);
    this.#view = this.#chosen = null;
    fill(this.#moves);
    fill(this.#smallPrint);
  }

  /**
   * Asks about a board and shows the answer. Gives the view, unless the board has changed meanwhile.
   * @param {object} subject
   * @param {{ readAs?: string[], keepsNudge?: boolean, isHarder?: boolean }} [how]
   * @returns {Promise<HintView | null>}
   */
  async ask(subject, how = {}) {
    this.forget();
    this.#panel.closeLesson();
    if (!how.keepsNudge) this.#level = "whether";
    this.#asked = { subject, is_in_play: !this.#reply, is_harder: Boolean(how.isHarder) };
    this.#readAs = how.readAs ?? [];
    /** @type {Question} */
    const question = settings.nudges ? { kind: "nudge", level: this.#level } : { kind: "marks" };
    const view = await this.#call(this.#hints, question, () => this.ask(subject, how));
    if (view && !view.fault) this.#show(view);
    return view;
  }

  /**
   * Says why a hidden cell is safe or a mine, or how it compares with the best move.
   * @param {Cell} cell
   */
  choose(cell) {
    if (this.#view) this.#pose(settings.nudges ? { kind: "check", cell } : { kind: "choose", cell });
  }

  /**
   * Shows a fault itself, and a word about waiting.
   * @param {Channel} channel
   * @param {Question} question
   * @param {() => unknown} again
   */
  async #call(channel, question, again) {
    clearTimeout(this.#waiting);
    this.#waiting = setTimeout(() => this.#panel.wait(say("Thinking")), PATIENCE_MS);
    const outcome = await channel.call("hint", { ...this.#asked, question, goal: goal() });
    if (!outcome) return null;
    clearTimeout(this.#waiting);
    const view = "headline" in outcome ? outcome : null;
    if (outcome.fault) this.#panel.show(faultCard(outcome.fault, again, view?.can_think_harder && this.#harder()));
    return view;
  }

  /**
   * @param {Question} question
   * @returns {Promise<void>}
   */
  async #pose(question) {
    const view = await this.#call(this.#questions, question, () => this.#pose(question));
    if (!view || view.fault || !this.#view) return;
    if (question.kind === "nudge" && !view.lesson) {
      this.#level = question.level;
      this.#show(view);
    } else if (view.lesson) {
      this.#tell(question.kind === "why" ? this.#chosen : null);
      this.#panel.teach(view.lesson);
    } else this.#tell(view.headline ? view : null);
  }

  #harder() {
    return button(say("ThinkHarder"), () => this.ask(this.#asked.subject, { readAs: this.#readAs, isHarder: true }));
  }

  /** @param {HintView} view */
  #show(view) {
    this.#view = view;
    this.#tell(null);
    fill(this.#smallPrint, ...paragraphs([...view.small_print, ...this.#readAs], "soft"));
    if (!view.marks) this.#board.reveal(view.reason?.groups.flatMap(({ cells }) => cells) ?? []);
    this.#rank();
  }

  /** The ranking takes a search, so it waits until someone looks. */
  async #rank() {
    if (!this.#more.open || !this.#view?.has_moves || this.#moves.firstChild) return;
    const view = await this.#rankings.call("hint", { ...this.#asked, question: { kind: "moves" } });
    const choose = (/** @type {Cell} */ cell) => {
      this.#board.reveal([cell]);
      this.choose(cell);
    };
    if (view && "moves" in view && view.moves) fill(this.#moves, ...movesTable(view.moves, choose));
  }

  /** @param {HintView | null} chosen Without one, the answer about the whole board is told. */
  #tell(chosen) {
    const view = chosen ?? this.#view;
    if (!view) return;
    const { lead, reason, offer, question, comparison } = view;
    this.#chosen = chosen;
    const where = lead && button(cellName(lead.cell), () => this.#board.moveTo(lead.cell), { class: "quiet where" });
    const replies = [
      singleUseButton(say("Yes"), () => this.#reply?.(true)),
      singleUseButton(say("No"), () => this.#reply?.(false)),
    ];
    this.#panel.show(
      make("div", { class: "lead" }, make("h2", { class: `headline ${lead?.mark ?? ""}` }, view.headline), where),
      comparison && table(comparison.titles, comparison.rows),
      ...(reason ? passage(reason) : []),
      question && make("div", { class: "question" }, make("p", {}, question), row(...replies)),
      row(
        offer && button(offer.label, () => this.#pose(offer.question), { class: chosen ? "" : "primary" }),
        view.can_think_harder && this.#harder(),
        chosen && button(say("BackToAnswer"), () => this.#tell(null), { class: "primary" }),
        view.count && make("span", { class: "count" }, view.count),
      ),
      ...paragraphs(view.notes),
      ...paragraphs(view.warnings, "soft"),
    );
  }
}
