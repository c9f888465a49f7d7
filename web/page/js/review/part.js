// "Review": a game click by click, or the verdict on a lost board.

import { BoardView } from "../board/view.js";
import { button, byId, fill, input, listedButton, make, onClick, paragraphs, row } from "../dom.js";
import { Channel } from "../engine/channel.js";
import { keep, keepFile, recall, recallFile } from "../storage.js";
import { barChart, tiles } from "../widgets/figures.js";
import { Notice } from "../widgets/notice.js";
import { Panel } from "../widgets/panel.js";
import { passage } from "../widgets/passage.js";
import { say } from "../words.js";
import { frameOverlay, tilesBefore } from "./frames.js";
import { drawGraph } from "./graph.js";
import { playBack } from "./playback.js";

/** @import { PlayAction, ReviewView } from "../engine/types.js" */
/** @import { Given } from "../intake/files.js" */

export class ReviewPart {
  /** @type {{ file: File, call: object, review: ReviewView } | null} */
  #opened = null;
  /** Whether a file has been given on this visit. */
  #isAsked = false;
  /** Which frame is shown. */
  #shown = 0;
  /** @type {(() => void) | null} Stops the game that is being played back. */
  #stop = null;
  /** @type {Set<number>} The frames with a move to find that the player has asked to see, or has tried. */
  #revealed = new Set();
  #ways;
  #reviews = new Channel();
  #notice = new Notice("review-fault", () => this.#showDesk());
  #board = new BoardView("review", {});
  #panel = new Panel("frame", this.#board, () => this.#draw());

  /**
   * @param {object} ways
   * @param {(board: File) => unknown} ways.sendOn Takes a board that is still in play.
   * @param {(moment: import("../practice/part.js").Moment) => unknown} ways.practise
   * @param {(rewind: PlayAction) => unknown} ways.playOn
   */
  constructor(ways) {
    this.#ways = ways;
    input("click").addEventListener("input", () => this.#turnTo(input("click").valueAsNumber));
    onClick("earlier", () => this.#turnTo(this.#frame?.back));
    onClick("later", () => this.#turnTo(this.#frame?.forward));
    onClick("next-mistake", () => this.#turnTo(this.#frame?.next_mistake));
    onClick("play-back", () => (this.#stop ? this.#turnTo(this.#shown) : this.#playBack()));
    input("game").addEventListener("change", () => {
      const game = (input("game").valueAsNumber || 1) - 1;
      if (this.#opened && input("game").reportValidity()) this.open(this.#opened.file, { game });
    });
  }

  /** Shows the last review again after a reload. */
  async enter() {
    const file = this.#isAsked ? null : await recallFile("game");
    if (file && !this.#isAsked) await this.open(file, { game: Number(recall("reviewed-game")), isSentOn: true });
  }

  /**
   * @param {Given} file
   * @param {{ game?: number, isSentOn?: boolean }} [how] A file that was sent on to here is not sent on again.
   * @returns {Promise<unknown>}
   */
  async open(file, how = {}) {
    const game = how.game ?? 0;
    this.#isAsked = true;
    this.#reviews.cancel();
    this.#setPlaying(null);
    if (!(file instanceof File)) return this.#notice.refuse(file, null);
    // Until the new review comes, the old one would pass for it.
    if (file !== this.#opened?.file) byId("reviewed").hidden = true;
    this.#notice.wait(say("Reviewing"));
    const extension = /\.(\w+)$/.exec(file.name)?.[1];
    const review = await this.#reviews.call("review", { game, graph: true, extension }, file);
    if (!review) return;
    this.#notice.clear();
    if (!("fault" in review)) this.#opened = { file, call: { game, extension }, review };
    this.#showDesk();
    if ("fault" in review) {
      const isForAHint = review.fault.holds === "board" && !how.isSentOn;
      return isForAHint ? this.#ways.sendOn(file) : this.#notice.refuse(review.fault, () => this.open(file, how));
    }
    this.#show(review, game);
    keep("reviewed-game", game);
    return keepFile("game", file);
  }

  #showDesk() {
    byId("review-welcome").hidden = this.#opened !== null;
    byId("reviewed").hidden = this.#opened === null;
  }

  /** What the frame says in place of its answer, while that is held back. */
  get #challenge() {
    return this.#revealed.has(this.#shown) ? null : this.#frame?.challenge;
  }

  get #frame() {
    return this.#opened?.review.frames[this.#shown];
  }

  /**
   * @param {ReviewView} review
   * @param {number} game
   */
  #show(review, game) {
    const { frames, has_steps } = review;
    this.#revealed.clear();
    for (const id of ["stepper", "moments", "earlier", "later"]) byId(id).hidden = !has_steps;
    byId("next-mistake").hidden = !has_steps || frames[0]?.next_mistake === null;
    byId("games").hidden = review.games === 1;
    byId("game-count").textContent = say("OfGames", { count: review.games });
    Object.assign(input("game"), { max: review.games, value: game + 1 });
    input("click").max = String(review.ending);
    fill(
      byId("review-status"),
      make("h2", {}, review.headline),
      tiles(review.figures),
      ...paragraphs([...review.summary, ...review.warnings], "soft"),
    );
    const moments = frames.flatMap(({ sign, title }, index) =>
      sign ? [listedButton(`${sign} ${title}`, () => this.#turnTo(index))] : [],
    );
    fill(
      byId("moments"),
      make("h2", {}, say("RisksTitle")),
      moments.length > 0 ? make("ul", { class: "list" }, ...moments) : make("p", {}, say("NoRisksTaken")),
      ...this.#listed(say("PausesHeading"), review.pauses),
      review.pace && barChart(review.pace),
      ...this.#listed(say("ChordsHeading"), review.chords),
      ...this.#listed(say("CostlyHeading"), review.costly),
    );
    byId("play-back").hidden = !has_steps || frames[0]?.seconds === null;
    this.#turnTo(review.first);
  }

  /**
   * @param {string} title
   * @param {[frame: number, label: string][]} places
   */
  #listed(title, places) {
    const items = places.map(([frame, label]) => listedButton(label, () => this.#turnTo(frame)));
    return items.length > 0 ? [make("h2", {}, title), make("ul", { class: "list" }, ...items)] : [];
  }

  /** It goes on from the click that is shown, unless the game is over there. */
  #playBack() {
    const review = this.#opened?.review;
    if (!review) return;
    const from = this.#shown < review.ending - 1 ? this.#shown : 0;
    this.#turnTo(from);
    this.#panel.show();
    const stop = playBack(review, from, (index, pointer) => {
      if (index === review.ending) return this.#turnTo(review.first);
      this.#shown = index;
      input("click").valueAsNumber = index;
      this.#board.show({ tiles: tilesBefore(review, index), pointer });
    });
    this.#setPlaying(stop);
  }

  /** @param {(() => void) | null} stop */
  #setPlaying(stop) {
    this.#stop?.();
    this.#stop = stop;
    byId("play-back").textContent = stop ? say("StopPlayingBack") : say("PlayBack");
  }

  /** @param {number | null} [index] */
  #turnTo(index) {
    const frame = this.#opened?.review.frames[index ?? -1];
    if (!this.#opened || !frame) return;
    const [{ file, call, review }, { title, remark, reason, lesson, cell, best, moves }] = [this.#opened, frame];
    this.#setPlaying(null);
    this.#shown = index ?? 0;
    Object.assign(input("click"), { value: frame.place, ariaValueText: title });
    const reveal = () => {
      this.#revealed.add(this.#shown);
      this.#turnTo(this.#shown);
    };
    const practise = () => {
      reveal();
      this.#ways.practise({ file, call, frame: this.#shown });
    };
    const [challenge, { replay }] = [this.#challenge, review];
    const ways = challenge
      ? [button(challenge[1], practise, { class: "primary" }), button(say("ShowTheAnswer"), reveal)]
      : [lesson && button(say("ShowMissedProof"), () => this.#panel.teach(lesson), { class: "primary" })];
    this.#panel.show(
      review.has_steps && make("h2", { class: "headline" }, title),
      ...paragraphs([challenge?.[0] ?? remark ?? ""]),
      ...(reason && !challenge ? passage(reason) : []),
      row(
        ...ways,
        replay &&
          moves !== null &&
          button(say("PlayFromHere"), () => this.#ways.playOn({ kind: "rewind", replay, moves })),
      ),
    );
    if (review.has_steps) drawGraph(byId("graph"), review, frame.place, (index) => this.#turnTo(index));
    this.#board.reveal([cell ?? [], best ?? [], frame.lead?.cell ?? []].flat());
  }

  #draw() {
    const [review, frame, slide] = [this.#opened?.review, this.#frame, this.#panel.overlay];
    if (!review || !frame) return;
    const shown = frame.cell || slide ? tilesBefore(review, this.#shown) : review.end;
    this.#board.show({
      tiles: shown,
      ...(slide ?? frameOverlay(this.#challenge ? { ...frame, best: null, lead: null, reason: null } : frame)),
    });
  }
}
