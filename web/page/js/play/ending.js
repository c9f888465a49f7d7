// How a game ended, and for a loss the verdict with its proof on the board.

import { button, make, paragraphs, row, singleUseButton } from "../dom.js";
import { Channel } from "../engine/channel.js";
import { frameOverlay, tilesBefore } from "../review/frames.js";
import { faultCard } from "../widgets/fault.js";
import { passage } from "../widgets/passage.js";
import { say } from "../words.js";

/** @import { Scene } from "../board/scene.js" */
/** @import { BoardView } from "../board/view.js" */
/** @import { Child } from "../dom.js" */
/** @import { GameView, ReviewView } from "../engine/types.js" */
/** @import { Moment } from "../practice/part.js" */
/** @import { Panel } from "../widgets/panel.js" */

export class Ending {
  /** @type {ReviewView | null} */
  #review = null;
  #channel = new Channel();
  #panel;
  #board;
  #ways;

  /**
   * @param {Panel} panel
   * @param {BoardView} board
   * @param {{ again: () => void, retry: () => void, undo: () => void, review: (game: File) => unknown, practise: (moment: Moment) => unknown }} ways
   */
  constructor(panel, board, ways) {
    this.#panel = panel;
    this.#board = board;
    this.#ways = ways;
  }

  /** @returns {Partial<Scene> | null} The proof is drawn on the board as it was before the last click. */
  get scene() {
    const [review, slide] = [this.#review, this.#panel.overlay];
    const frame = review?.frames[review.first];
    if (!review || !frame) return null;
    return slide ? { tiles: tilesBefore(review, review.first), ...slide } : frameOverlay(frame);
  }

  forget() {
    this.#channel.cancel();
    this.#review = null;
  }

  /**
   * @param {GameView} game
   * @returns {Promise<void>}
   */
  async show(game) {
    const file = new File([JSON.stringify(game.replay)], "game.json");
    /** @type {(...children: Child[]) => void} */
    const tell = (...children) => this.#panel.show(make("h2", { class: "headline" }, game.outcome), ...children);
    tell();
    const review = await this.#channel.call("review", {}, file);
    if (!review) return;
    const frame = "fault" in review ? null : review.frames[review.first];
    const lesson = frame?.lesson;
    const ways = row(
      lesson && button(say("ShowMissedProof"), () => this.#panel.teach(lesson), { class: "primary" }),
      !("fault" in review) &&
        frame?.challenge &&
        button(say("PractiseTheLoss"), () => this.#ways.practise({ file, call: {}, frame: review.first })),
      singleUseButton(say("PlayAgain"), this.#ways.again, { class: lesson ? "" : "primary" }),
      singleUseButton(say("RetryBoard"), this.#ways.retry),
      singleUseButton(say("UndoButton"), this.#ways.undo),
      button(say("ReviewTheGame"), () => this.#ways.review(file)),
    );
    if ("fault" in review)
      return tell(
        faultCard(review.fault, () => this.show(game)),
        ways,
      );
    this.#review = review;
    tell(
      frame?.remark && make("p", {}, frame.remark),
      ...(frame?.reason ? passage(frame.reason) : []),
      ways,
      ...paragraphs(review.summary, "soft"),
    );
    this.#board.reveal([frame?.lead?.cell ?? [], frame?.cell ?? []].flat());
  }
}
