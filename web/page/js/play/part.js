// "Play": a game, with the assistant on request. The engine makes every move; this only sends them and draws.

import { BoardView } from "../board/view.js";
import { button, byId, fill, find, input, listedButton, make, onClick, onToggle, paragraphs } from "../dom.js";
import { Channel } from "../engine/channel.js";
import { onSetting, settings } from "../settings.js";
import { keep, recall } from "../storage.js";
import { Advice } from "../widgets/advice.js";
import { faultCard } from "../widgets/fault.js";
import { say } from "../words.js";
import { allGames, keepClock, keepGame, onChangeElsewhere, recallGame } from "./games.js";
import { showSetup, startSetup } from "./setup.js";

/** @import { Trouble } from "../engine/channel.js" */
/** @import { Cell, GameView, PlayAction } from "../engine/types.js" */
/** @import { Kept } from "./games.js" */

export class PlayPart {
  /** @type {GameView | null} Until there is one, there is no board to tap. */
  #game = null;
  /** @type {Kept | null} Its record. */
  #kept = null;
  /** How far the session's `now` is behind `performance.now()`, and how far the game's clock is. */
  #idle = 0;
  #startedAt = 0;
  #isFlagging = false;
  #wantsHints = false;
  /** Actions wait their turn, and those of a game that has been given up are dropped. */
  #queue = Promise.resolve();
  #round = 0;
  #moves = new Channel();
  #verdicts = new Channel();
  #review;
  #board = new BoardView(
    byId("play-board"),
    {
      choose: (cell) =>
        this.#isFlagging && this.#game?.is_running ? this.#flag(cell) : this.#act({ kind: "click", cell }),
      flag: (cell) => this.#flag(cell),
      type: (name, cell) => {
        if (name.toLowerCase() === "w" && this.#advice.explain(cell)) this.#consult(true);
        return name.toLowerCase() === "w";
      },
    },
    { mouse: 20, touch: 30 },
  );
  #advice = new Advice({
    status: byId("play-status"),
    side: byId("play-advice"),
    board: this.#board,
    redraw: () => this.#draw(),
    tip: "",
  });

  /** @param {(game: File) => unknown} review */
  constructor(review) {
    this.#review = review;
    startSetup((choice) => {
      if (choice.starts) this.#start(this.#game ? choice : { kind: "new" });
      else this.#act(choice);
    });
    onToggle("flagging", (isFlagging) => {
      this.#isFlagging = isFlagging;
    });
    onToggle("ask", (wantsHints) => {
      this.#wantsHints = wantsHints;
      this.#changeHints();
    });
    onClick("assist", () => this.#act({ kind: "assist" }));
    onClick("take-back", () => this.#act({ kind: "undo" }));
    onSetting(() => this.#changeHints());
    input("questions").checked = recall("questions") === true;
    onClick("questions", () => keep("questions", input("questions").checked));
    setInterval(() => this.#showTime(), 200);
    document.addEventListener("visibilitychange", () => this.#keepClock());
    onChangeElsewhere((id) => id === this.#kept?.id && this.#reopen(id));
    byId("earlier-games").addEventListener("toggle", () => this.#listGames());
    byId("play-message").textContent = say("OpeningGame");
  }

  /** Goes on with this tab's game, or else with the one that was played last. */
  enter() {
    if (this.#game) return this.#point();
    const id = history.state?.game;
    if (id === null) this.#start({ kind: "new" });
    else this.#reopen(id);
  }

  /**
   * Plays the layout in a file.
   * @param {File} file
   */
  load(file) {
    this.#start(file);
  }

  /** Has the entry in the history name the game, so that a reload finds it. */
  #point() {
    const game = this.#kept?.id ?? null;
    if (location.hash === "#play" && history.state?.game !== game) history.replaceState({ game }, "");
  }

  #keepClock() {
    if (this.#kept && this.#game?.is_running) keepClock({ ...this.#kept, ms: this.#ms });
  }

  /** The time on the game's clock, which runs on between two views. */
  get #ms() {
    return this.#game?.is_running ? Math.round(performance.now() - this.#startedAt) : (this.#game?.ms ?? 0);
  }

  /** Drops the actions that are still on their way, since another game is to be shown. */
  #leave() {
    this.#keepClock();
    this.#round += 1;
    this.#moves.cancel();
  }

  /** @param {PlayAction | File} beginning */
  #start(beginning) {
    this.#leave();
    this.#enqueue((isWanted) => this.#send(beginning, performance.now(), isWanted));
  }

  /** @param {number} [id] */
  #reopen(id) {
    this.#leave();
    this.#enqueue(async (isWanted) => {
      const kept = await recallGame(id);
      if (!isWanted()) return;
      if (!kept) return this.#start({ kind: "new" });
      const game = await this.#call({ kind: "resume", replay: { ...kept.replay }, ms: kept.ms }, performance.now());
      if (!game) return;
      if ("fault" in game) return this.#complain(game.fault, () => this.#reopen(id));
      this.#show(game, kept);
      this.#consult();
    });
  }

  async #listGames() {
    if (!find("earlier-games", HTMLDetailsElement).open) return;
    const items = (await allGames()).map(({ id, played, label = say("EarlierGame") }) => {
      const when = new Date(played).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
      return listedButton(`${label} · ${when}`, () => this.#reopen(id), {
        "aria-current": String(id === this.#kept?.id),
      });
    });
    fill(byId("game-list"), ...items, items.length === 0 && make("li", { class: "soft" }, say("NoGamesYet")));
  }

  /** @param {Cell} cell */
  #flag(cell) {
    this.#act({ kind: "flag", cell, questions: input("questions").checked, chords_a_number: true });
  }

  /** @param {PlayAction} action */
  #act(action) {
    const at = performance.now();
    if (this.#game) this.#enqueue((isWanted) => this.#send(action, at, isWanted));
  }

  /** Every action tells the session which hints are on. This does so between moves. */
  #consult(asksWhy = false) {
    if (this.#wantsHints) this.#act({ kind: "consult", asks_why: asksWhy });
  }

  #changeHints() {
    this.#consult();
    this.#advise();
  }

  /** @param {(isWanted: () => boolean) => Promise<void>} work */
  #enqueue(work) {
    const round = this.#round;
    const isWanted = () => round === this.#round;
    this.#queue = this.#queue.then(() => (isWanted() ? work(isWanted) : undefined));
  }

  /**
   * @param {PlayAction | File} action
   * @param {number} at When the player asked for it.
   * @param {typeof settings} [hints]
   */
  async #call(action, at, hints) {
    const now = Math.max(0, Math.round(at - this.#idle));
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const turn = { session: this.#game?.session, now, seed, rules: recall("rules") ?? Object(recall("game")).rules };
    const [fields, file] = action instanceof File ? [turn, action] : [{ ...turn, action }];
    const game = await this.#moves.call("play", { ...fields, hints }, file);
    if (!game || "fault" in game) return game;
    // The wait for a board is no part of the game's time.
    if (game.is_another || !this.#game?.is_running) this.#idle = performance.now() - now;
    this.#startedAt = this.#idle + now - game.ms;
    return game;
  }

  /**
   * @param {PlayAction | File} action
   * @param {number} at
   * @param {() => boolean} isWanted
   * @returns {Promise<void>}
   */
  async #send(action, at, isWanted) {
    const isFirstClick = !this.#game?.replay && "kind" in action && ["click", "assist"].includes(action.kind);
    if (isFirstClick) byId("play-message").textContent = say("Dealing");
    const game = await this.#call(action, at, this.#wantsHints ? settings : undefined);
    if (!game) return;
    if ("fault" in game) return this.#complain(game.fault, () => this.#enqueue((is) => this.#send(action, at, is)));
    const { replay, ms, label } = game;
    const before = game.is_another ? null : this.#kept;
    if (!replay || !game.has_changed) return this.#show(game, before);
    const changed = { id: before?.id, revision: before?.revision ?? 0, played: Date.now(), replay, ms, label };
    const kept = await keepGame(changed);
    if (!isWanted()) return;
    this.#show(game, kept ?? changed);
    if (!kept) byId("play-message").textContent = say("BrowserKeepsNothing");
  }

  /**
   * @param {Trouble} fault
   * @param {() => unknown} again
   */
  #complain(fault, again) {
    byId("play-message").textContent = "";
    fill(byId("play-fault"), faultCard(fault, again));
  }

  /**
   * @param {GameView} game
   * @param {Kept | null} kept
   */
  #show(game, kept) {
    const differs = (/** @type {keyof GameView} */ key) =>
      JSON.stringify(game[key]) !== JSON.stringify(this.#game?.[key]);
    const isUnchanged = !game.is_another && !differs("subject") && !differs("outcome");
    if (!this.#game) showSetup(game);
    if (differs("rules")) keep("rules", game.rules);
    [this.#game, this.#kept] = [game, kept];
    this.#point();
    fill(byId("play-fault"));
    byId("mines-left").textContent = String(game.mines_left);
    byId("play-message").textContent = game.message;
    byId("play-board").hidden = false;
    this.#listGames();
    this.#showTime();
    if (isUnchanged) return this.#draw();
    this.#advise();
    this.#showEnding(game);
  }

  #showTime() {
    const seconds = String(Math.floor(this.#ms / 1000));
    if (byId("clock").textContent !== seconds) byId("clock").textContent = seconds;
  }

  #draw() {
    if (this.#game) this.#board.show({ tiles: this.#game.tiles, ...this.#advice.overlay });
  }

  #advise() {
    byId("play-advice").hidden = !this.#wantsHints || !this.#game?.is_running;
    if (!this.#game || byId("play-advice").hidden) return this.#advice.clear();
    this.#advice.ask(this.#game.subject);
  }

  /** @param {GameView} game */
  async #showEnding(game) {
    this.#verdicts.cancel();
    if (!game.outcome) return fill(byId("ending"));
    const file = new File([JSON.stringify(game.replay)], "game.json");
    const words = make("div", { class: "stack" });
    const ways = [
      button(say("ReviewTheGame"), () => this.#review(file), { class: "primary" }),
      button(say("RetryBoard"), () => this.#act({ kind: "retry" })),
    ];
    const title = make("h2", { class: "headline" }, game.outcome);
    fill(byId("ending"), make("div", { class: "card" }, title, words, make("div", { class: "row" }, ...ways)));
    const review = await this.#verdicts.call("review", {}, file);
    if (!review) return;
    const again = () => this.#showEnding(game);
    if ("fault" in review) fill(words, faultCard(review.fault, again));
    else fill(words, review.verdict && make("p", {}, review.verdict), ...paragraphs(review.summary, "soft"));
  }
}
