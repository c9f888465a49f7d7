// "Play": a game, with the assistant on request. The engine makes every move; this only sends them and draws.

import { BoardView } from "../board/view.js";
import { button, fill, find, input, make, onClick, onToggle, paragraphs, part } from "../dom.js";
import { Channel } from "../engine/channel.js";
import { hiddenRows } from "../levels.js";
import { Advice } from "../parts/advice.js";
import { faultCard } from "../parts/fault.js";
import { onSetting, settings } from "../settings.js";
import { keep, recall } from "../storage.js";
import { Clock } from "./clock.js";
import { allGames, keepClock, keepGame, onChangeElsewhere, recallGame } from "./games.js";
import { startSetup } from "./setup.js";

/** @import { Cell, Fault, GameView } from "../engine/types.js" */
/** @import { Kept } from "./games.js" */
/** @import { Rules } from "./setup.js" */

/** @typedef {{ kind: string, cell?: Cell, aid?: string }} Action */

/** @type {Rules} */
const FIRST_RULES = { width: 9, height: 9, mines: 10, no_guess: false };
/** The actions after which the clock starts from nothing. */
const BEGINNINGS = ["deal", "load", "retry"];

export class PlayPart {
  #rules = /** @type {Rules} */ (recall("rules") ?? Object(recall("game")).rules ?? FIRST_RULES);
  /** @type {Kept | null} The record of the game that is shown. */
  #kept = null;
  /** Whether a kept game may be on its way. Until it has come there is no board to tap. */
  #isWaiting = true;
  /** @type {GameView | null} */
  #game = null;
  #clock = new Clock();
  #isFlagging = false;
  #wantsHints = false;
  /** Actions wait their turn, and those of a game that has been given up are dropped. */
  #queue = Promise.resolve();
  #round = 0;
  #moves = new Channel();
  #verdicts = new Channel();
  #review;
  #board = new BoardView(
    part("play-board"),
    {
      choose: (cell) => (this.#isFlagging && this.#game ? this.#flag(cell) : this.#act({ kind: "click", cell })),
      flag: (cell) => this.#flag(cell),
      type: (name, cell) => {
        if (name.toLowerCase() === "w" && this.#advice.explain(cell)) this.#note("why");
        return name.toLowerCase() === "w";
      },
    },
    { mouse: 20, touch: 30 },
  );
  #advice = new Advice({
    status: part("play-status"),
    side: part("play-advice"),
    board: this.#board,
    redraw: () => this.#draw(),
    tip: "",
  });

  /** @param {(game: File) => unknown} review */
  constructor(review) {
    this.#review = review;
    keep("rules", this.#rules);
    startSetup(this.#rules, (rules, isAsked) => {
      this.#rules = rules;
      keep("rules", rules);
      if (isAsked || (!this.#isWaiting && this.#game?.state !== "playing")) this.#restart();
      else part("play-message").textContent = "That is for the next game. “New game” starts it, and keeps this one.";
    });
    onToggle("flagging", (isFlagging) => {
      this.#isFlagging = isFlagging;
    });
    onToggle("ask", (wantsHints) => {
      this.#wantsHints = wantsHints;
      this.#advise();
    });
    onClick("assist", () => this.#act({ kind: "assist" }));
    onClick("take-back", () => this.#act({ kind: "undo" }));
    onSetting("odds", () => this.#advise());
    onSetting("nudges", () => this.#advise());
    input("questions").checked = recall("questions") === true;
    onClick("questions", () => keep("questions", input("questions").checked));
    setInterval(() => this.#showTime(), 200);
    document.addEventListener("visibilitychange", () => this.#keepClock());
    onChangeElsewhere((id) => id === this.#kept?.id && this.#reopen(id));
    part("earlier-games").addEventListener("toggle", () => this.#listGames());
    this.#show(null);
  }

  /** Goes on with this tab's game, or else with the one that was played last. */
  enter() {
    if (!this.#isWaiting) return this.#point();
    const id = history.state?.game;
    if (id === null) this.#restart();
    else this.#reopen(id);
  }

  /**
   * Plays the layout in a file.
   * @param {File} file
   */
  load(file) {
    this.#leave();
    this.#act({ kind: "load" }, file);
  }

  /** Has the entry in the history name the game, so that a reload finds it. */
  #point() {
    const game = this.#kept?.id ?? null;
    if (location.hash === "#play" && history.state?.game !== game) history.replaceState({ game }, "");
  }

  #keepClock() {
    if (this.#kept && this.#clock.isRunning) keepClock({ ...this.#kept, ms: this.#clock.ms });
  }

  /** Drops the actions that are still on their way, since another game is to be shown. */
  #leave() {
    this.#keepClock();
    this.#round += 1;
    this.#moves.cancel();
  }

  #restart() {
    this.#leave();
    [this.#kept, this.#isWaiting] = [null, false];
    this.#clock.set(0, false);
    this.#point();
    this.#show(null);
  }

  /** @param {number} [id] */
  #reopen(id) {
    this.#leave();
    this.#enqueue(async (isWanted) => {
      const kept = await recallGame(id);
      if (!isWanted()) return;
      if (!kept) return this.#restart();
      const game = await this.#moves.play({ action: { kind: "look" }, replay: kept.replay });
      if (!game) return;
      if ("fault" in game) return this.#complain(game.fault, () => this.#reopen(id));
      [this.#kept, this.#isWaiting] = [kept, false];
      this.#clock.set(game.state === "playing" ? Math.max(game.ms, kept.ms) : game.ms, game.state === "playing");
      this.#point();
      this.#show(game);
    });
  }

  async #listGames() {
    if (!find("earlier-games", HTMLDetailsElement).open) return;
    const items = (await allGames()).map(({ id, played, label = "An earlier game" }) => {
      const when = new Date(played).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
      const marks = { class: "quiet", "aria-current": String(id === this.#kept?.id) };
      return make(
        "li",
        {},
        button(`${label} · ${when}`, () => this.#reopen(id), marks),
      );
    });
    fill(part("game-list"), ...items, items.length === 0 && make("li", { class: "soft" }, "None yet."));
  }

  /** @param {Cell} cell */
  #flag(cell) {
    this.#act({ kind: input("questions").checked ? "cycle" : "flag", cell });
  }

  /**
   * @param {Action} action
   * @param {File} [file]
   */
  #act(action, file) {
    const ms = this.#clock.ms;
    if (file || !this.#isWaiting) this.#enqueue((isWanted) => this.#send(action, ms, file, isWanted));
  }

  /** @param {string} aid */
  #note(aid) {
    if (!this.#game?.aids.includes(aid)) this.#act({ kind: "note", aid });
  }

  /** @param {(isWanted: () => boolean) => Promise<void>} work */
  #enqueue(work) {
    const round = this.#round;
    const isWanted = () => round === this.#round;
    this.#queue = this.#queue.then(() => (isWanted() ? work(isWanted) : undefined));
  }

  /**
   * @param {Action} wish
   * @param {number} ms
   * @param {File | undefined} file
   * @param {() => boolean} isWanted
   */
  async #send(wish, ms, file, isWanted) {
    const before = this.#kept;
    let action = wish;
    if (!before && !file) {
      if (wish.kind !== "click" && wish.kind !== "assist") return;
      const [seed] = crypto.getRandomValues(new Uint32Array(1));
      action = { ...wish, ...this.#rules, ...{ seed }, kind: "deal" };
      part("play-message").textContent = "Dealing…";
    }
    const game = await this.#moves.play({ action, replay: before?.replay, ms }, file);
    if (!game) return;
    if ("fault" in game) return this.#complain(game.fault, () => this.#act(wish, file));
    if (JSON.stringify(game.replay) === JSON.stringify(before?.replay) && !game.is_another) return this.#show(game);
    if (BEGINNINGS.includes(action.kind)) this.#clock.set(0, true);
    if (game.state !== "playing" || !this.#clock.isRunning) this.#clock.set(game.ms, game.state === "playing");
    const { id, revision } = before && !game.is_another ? before : { id: undefined, revision: 0 };
    const changed = { id, revision, played: Date.now(), replay: game.replay, ms: this.#clock.ms, label: game.label };
    const kept = await keepGame(changed);
    if (!isWanted()) return;
    [this.#kept, this.#isWaiting] = [kept ?? changed, false];
    this.#point();
    this.#show(game);
    if (!kept)
      part("play-message").textContent = "The browser keeps nothing for this page, so a reload would end this game.";
  }

  /**
   * @param {Fault} fault
   * @param {() => unknown} again
   */
  #complain(fault, again) {
    part("play-message").textContent = "";
    fill(part("play-fault"), faultCard(fault, again));
  }

  /** @param {GameView | null} game */
  #show(game) {
    const isUnchanged =
      game?.state === this.#game?.state && JSON.stringify(game?.subject) === JSON.stringify(this.#game?.subject);
    this.#game = game;
    fill(part("play-fault"));
    part("mines-left").textContent = String(game?.mines_left ?? this.#rules.mines);
    const beginning = this.#isWaiting ? "Opening your game…" : "Open any cell to begin. The first is safe.";
    part("play-message").textContent = game ? game.message : beginning;
    part("play-board").hidden = this.#isWaiting;
    this.#listGames();
    this.#showTime();
    if (game && isUnchanged && !game.is_another) return this.#draw();
    this.#advise();
    this.#showEnding(game);
  }

  #showTime() {
    const seconds = String(Math.floor(this.#clock.ms / 1000));
    if (part("clock").textContent !== seconds) part("clock").textContent = seconds;
  }

  #draw() {
    this.#board.show({ tiles: this.#game?.tiles ?? hiddenRows(this.#rules), ...this.#advice.overlay });
  }

  #advise() {
    part("play-advice").hidden = !this.#wantsHints || this.#game?.state !== "playing";
    if (!this.#game || part("play-advice").hidden) return this.#advice.clear();
    this.#note(settings.nudges ? "nudge" : "marks");
    if (settings.odds && !settings.nudges) this.#note("odds");
    this.#advice.ask(this.#game.subject);
  }

  /** @param {GameView | null} game */
  async #showEnding(game) {
    this.#verdicts.cancel();
    if (!game?.outcome) return fill(part("ending"));
    const file = new File([JSON.stringify(game.replay)], "game.json");
    const words = make("div", { class: "stack" });
    const ways = [
      button("Review the game", () => this.#review(file), { class: "primary" }),
      button("Retry this board", () => this.#act({ kind: "retry" })),
    ];
    const title = make("h2", { class: "headline" }, game.outcome);
    fill(part("ending"), make("div", { class: "card" }, title, words, make("div", { class: "row" }, ...ways)));
    const review = await this.#verdicts.review(file, 0);
    if (!review) return;
    if ("fault" in review)
      fill(
        words,
        faultCard(review.fault, () => this.#showEnding(game)),
      );
    else fill(words, review.verdict && make("p", {}, review.verdict), ...paragraphs(review.summary, "soft"));
  }
}
