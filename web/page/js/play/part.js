// "Play": a game, with the assistant on request. The engine makes every move; this only sends them and draws.

import { BoardView } from "../board/view.js";
import { byId, fill, find, input, listedButton, make, onClick, onToggle } from "../dom.js";
import { goal, onSetting, settingBoxes, settings } from "../settings.js";
import { keep, recall } from "../storage.js";
import { Advice } from "../widgets/advice.js";
import { faultCard } from "../widgets/fault.js";
import { PATIENCE_MS } from "../widgets/notice.js";
import { Panel } from "../widgets/panel.js";
import { say } from "../words.js";
import { Ending } from "./ending.js";
import { allGames } from "./games.js";
import { showSetup, startSetup } from "./setup.js";
import { Table } from "./table.js";

/** @import { Trouble } from "../engine/channel.js" */
/** @import { Cell, GameView } from "../engine/types.js" */

export class PlayPart {
  #isFlagging = false;
  #wantsHints = recall("hints") === true;
  /** Whether the player has paused the game. It also pauses by itself while it is out of sight. */
  #isResting = false;
  #hasFault = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #dealing;
  /** @type {Table} */
  #table = new Table({
    hints: () => (this.#wantsHints ? settings : undefined),
    show: (game, before, isKept) => this.#show(game, before, isKept),
    complain: (fault, again) => this.#complain(fault, again),
  });
  /** @type {BoardView} */
  #board = new BoardView(
    "play",
    {
      tap: (cell) => (this.#tapsFlag ? this.#flag(cell, true) : this.#open(cell)),
      hold: (cell) => (this.#tapsFlag ? this.#open(cell) : this.#flag(cell, true)),
      // A right button on a number is most often the first half of a chord.
      flag: (cell, isKey) => this.#flag(cell, isKey),
      chord: (cell) => this.#table.act({ kind: "chord", cell }),
      type: (name, cell) => this.#type(name.toLowerCase(), cell),
    },
    { mouse: 20, touch: 30 },
  );
  #panel = new Panel("play-status", this.#board, () => this.#draw());
  #advice = new Advice({ panel: this.#panel, more: "play-more", board: this.#board });
  #ending;

  /**
   * @param {(game: File) => unknown} review
   * @param {(moment: import("../practice/part.js").Moment) => unknown} practise
   */
  constructor(review, practise) {
    const table = this.#table;
    const [again, retry] = [() => table.start({ kind: "new" }), () => table.act({ kind: "retry" })];
    const undo = () => table.act({ kind: "undo" });
    this.#ending = new Ending(this.#panel, this.#board, { again, retry, undo, review, practise });
    startSetup((choice) => (choice.starts ? table.start(table.game ? choice : { kind: "new" }) : table.act(choice)));
    onToggle("flagging", (isFlagging) => {
      this.#isFlagging = isFlagging;
    });
    byId("ask").ariaPressed = String(this.#wantsHints);
    onToggle("ask", (wantsHints) => {
      this.#wantsHints = wantsHints;
      keep("hints", wantsHints);
      this.#changeHints();
    });
    onSetting((name) => (name === "odds" ? this.#consult() : this.#changeHints()));
    // Any action brings a new view, and this one changes nothing.
    onSetting((name) => name === "clicks" && table.act({ kind: "pause", is_paused: this.#isOutOfSight }));
    byId("play-goal").append(...settingBoxes(["clicks"]));
    onClick("assist", () => table.act({ kind: "assist", goal: goal() }));
    onClick("take-back", undo);
    onClick("pause", () => this.#rest(!this.#isResting));
    onClick("go-on", () => this.#rest(false));
    input("questions").checked = recall("questions") === true;
    onClick("questions", () => keep("questions", input("questions").checked));
    setInterval(() => this.#showTime(), 200);
    document.addEventListener("visibilitychange", () => this.mindTheClock());
    byId("earlier-games").addEventListener("toggle", () => this.#listGames());
    byId("play-message").textContent = say("OpeningGame");
  }

  /** Goes on with this tab's game, or else with the one that was played last. */
  enter() {
    if (this.#table.game) return this.#table.point();
    const id = history.state?.game;
    if (id === null) this.#table.start({ kind: "new" });
    else this.#table.reopen(id);
  }

  /** @type {Table["start"]} */
  start(beginning) {
    this.#table.start(beginning);
  }

  /** Has the clock run only while the board can be seen. */
  mindTheClock() {
    if (this.#table.game?.is_running) this.#table.act({ kind: "pause", is_paused: this.#isOutOfSight });
  }

  get #isOutOfSight() {
    return this.#isResting || document.hidden || Boolean(byId("play").hidden);
  }

  get #tapsFlag() {
    return this.#isFlagging && this.#table.game?.is_running;
  }

  /** @param {boolean} isResting */
  #rest(isResting) {
    this.#isResting = isResting && Boolean(this.#table.game?.is_running);
    this.mindTheClock();
  }

  /** @param {Cell} cell */
  #open(cell) {
    clearTimeout(this.#dealing);
    if (!this.#table.game?.has_begun) {
      this.#dealing = setTimeout(() => fill(byId("play-message"), say("Dealing")), PATIENCE_MS);
    }
    this.#table.act({ kind: "click", cell });
  }

  /**
   * @param {Cell} cell
   * @param {boolean} chordsANumber
   */
  #flag(cell, chordsANumber) {
    this.#table.act({ kind: "flag", cell, questions: input("questions").checked, chords_a_number: chordsANumber });
  }

  /**
   * @param {string} name
   * @param {Cell} cell
   */
  #type(name, cell) {
    if (name === "p") this.#rest(true);
    if (name === "w" && this.#wantsHints) {
      this.#advice.choose(cell);
      this.#consult(true);
    }
    return name === "p" || name === "w";
  }

  /** Every move tells the session which hints are on. This does so between moves. */
  #consult(asksWhy = false) {
    if (this.#wantsHints && !this.#isOutOfSight) this.#table.act({ kind: "consult", asks_why: asksWhy });
  }

  #changeHints() {
    this.#consult();
    if (!this.#table.game?.outcome) this.#tell(false);
  }

  async #listGames() {
    if (!find("earlier-games", HTMLDetailsElement).open) return;
    const items = (await allGames()).map(({ id, played, label = say("EarlierGame") }) => {
      const when = new Date(played).toLocaleString(
        document.documentElement.lang === "en" ? [] : document.documentElement.lang,
        { dateStyle: "medium", timeStyle: "short" },
      );
      return listedButton(`${label} · ${when}`, () => this.#table.reopen(id), {
        "aria-current": String(id === this.#table.kept?.id),
      });
    });
    fill(byId("game-list"), ...items, items.length === 0 && make("li", { class: "soft" }, say("NoGamesYet")));
  }

  /**
   * @param {Trouble} fault
   * @param {() => unknown} again
   */
  #complain(fault, again) {
    clearTimeout(this.#dealing);
    this.#hasFault = true;
    this.#advice.forget();
    this.#ending.forget();
    fill(byId("play-message"));
    this.#panel.show(faultCard(fault, again));
  }

  /**
   * @param {GameView} game
   * @param {GameView | null} before
   * @param {boolean} isKept
   */
  #show(game, before, isKept) {
    const differs = (/** @type {keyof GameView} */ key) => JSON.stringify(game[key]) !== JSON.stringify(before?.[key]);
    const hasChanged = game.is_another || differs("subject") || differs("outcome");
    clearTimeout(this.#dealing);
    if (!before) showSetup(game);
    if (hasChanged) this.#isResting = false;
    byId("mines-left").textContent = String(game.mines_left);
    byId("play-message").textContent = isKept ? game.message : say("BrowserKeepsNothing");
    byId("pause").ariaDisabled = String(!game.is_running);
    this.#cover(game.is_paused);
    // The ending needs the room, and has buttons of its own.
    if (game.outcome && byId("play-help").matches(":focus-within")) this.#board.focus();
    byId("play-help").hidden = Boolean(game.outcome);
    this.#listGames();
    this.#showTime();
    byId("efficiency").textContent = game.efficiency ?? "";
    if (hasChanged || this.#hasFault || differs("is_paused")) this.#tell(game.keeps_nudge);
    else this.#draw();
    this.#board.reveal(game.reveal);
    if (game.is_another && !document.hidden) byId("play-message").closest(".panel")?.scrollTo(0, 0);
    if (hasChanged && this.#isOutOfSight) this.mindTheClock();
  }

  /** @param {boolean} isPaused */
  #cover(isPaused) {
    const hadFocus = ["paused", "play-board"].some((id) => byId(id).matches(":focus-within"));
    const hasChanged = byId("paused").hidden === isPaused;
    byId("paused").hidden = !isPaused;
    byId("play-board").hidden = isPaused;
    byId("pause").ariaPressed = String(isPaused);
    if (!hasChanged || !hadFocus) return;
    if (isPaused) byId("go-on").focus();
    else this.#board.focus();
  }

  #showTime() {
    const seconds = String(Math.floor(this.#table.ms / 1000));
    if (byId("clock").textContent !== seconds) byId("clock").textContent = seconds;
  }

  #draw() {
    const tiles = this.#table.game?.tiles;
    if (tiles) this.#board.show({ tiles, ...(this.#ending.scene ?? this.#advice.overlay) });
  }

  /**
   * Says how the game ended, or what the assistant sees, or nothing.
   * @param {boolean} keepsNudge
   */
  async #tell(keepsNudge) {
    const { game } = this.#table;
    if (!game) return;
    const advises = this.#wantsHints && game.is_running && !game.is_paused;
    if (this.#hasFault || !advises || !byId("play-more").offsetParent) this.#panel.show();
    this.#hasFault = false;
    byId("play-more").hidden = !advises;
    this.#advice.forget();
    this.#ending.forget();
    this.#draw();
    if (game.outcome) this.#ending.show(game);
    const lead = advises && (await this.#advice.ask(game.subject, { keepsNudge }))?.lead;
    // A board must not move while its player is at work on it.
    if (lead && (game.reveal.length > 0 || byId("ask").matches(":focus"))) this.#board.reveal([lead.cell]);
  }
}
