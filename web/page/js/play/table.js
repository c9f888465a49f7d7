// The game that this tab is playing: it sends each action to the engine in turn, and keeps what comes of it.

import { Channel } from "../engine/channel.js";
import { goal } from "../settings.js";
import { keep, recall } from "../storage.js";
import { keepClock, keepGame, movesOf, onChangeElsewhere, recallGame } from "./games.js";

/** @import { Trouble } from "../engine/channel.js" */
/** @import { GameView, PlayAction } from "../engine/types.js" */
/** @import { Kept } from "./games.js" */

/**
 * @typedef {object} Player
 * @property {() => object | undefined} hints The settings, while hints are on.
 * @property {(game: GameView, before: GameView | null, isKept: boolean) => void} show
 * @property {(fault: Trouble, again: () => unknown) => void} complain
 */

export class Table {
  /** @type {GameView | null} Until there is one, there is no board to tap. */
  game = null;
  /** @type {Kept | null} Its record. */
  kept = null;
  /** Whether the browser took the last change. */
  #isKept = true;
  /** How far the session's `now` is behind `performance.now()`, and how far the game's clock is. */
  #idle = 0;
  #startedAt = 0;
  /** Actions wait their turn, and those of a game that has been left are dropped. */
  #queue = Promise.resolve();
  #round = 0;
  #channel = new Channel();
  #player;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    document.addEventListener("visibilitychange", () => this.#keepClock());
    // A move that is on its way goes first. It is then kept in a record of its own, which no other tab has changed.
    onChangeElsewhere((id) =>
      this.#enqueue(async (isWanted) => (id === this.kept?.id ? this.#resume(id, isWanted) : undefined)),
    );
  }

  /** The time on the game's clock, which runs on between two views. */
  get ms() {
    const isTicking = this.game?.is_running && !this.game.is_paused;
    return isTicking ? Math.round(performance.now() - this.#startedAt) : (this.game?.ms ?? 0);
  }

  /** @param {PlayAction | File} beginning A file holds a layout. */
  start(beginning) {
    this.#leave();
    this.#enqueue((isWanted) => this.#send(beginning, performance.now(), isWanted));
  }

  /** @param {number} [id] Without one, the game that was played last. */
  reopen(id) {
    this.#leave();
    this.#enqueue((isWanted) => this.#resume(id, isWanted));
  }

  /** @param {PlayAction} action */
  act(action) {
    const at = performance.now();
    if (this.game) this.#enqueue((isWanted) => this.#send(action, at, isWanted));
  }

  /** Has the entry in the history name the game, so that a reload finds it. */
  point() {
    const game = this.kept?.id ?? null;
    if (location.hash === "#play" && history.state?.game !== game) history.replaceState({ game }, "");
  }

  /**
   * @param {number | undefined} id
   * @param {() => boolean} isWanted
   */
  async #resume(id, isWanted) {
    const kept = await recallGame(id);
    if (!isWanted()) return;
    if (!kept) return this.start({ kind: "new" });
    const game = await this.#call({ kind: "resume", replay: { ...kept.replay }, ms: kept.ms }, performance.now());
    if (!game) return;
    if ("fault" in game) return this.#player.complain(game.fault, () => this.reopen(id));
    this.#take(game, kept);
    if (this.#player.hints() && !document.hidden) this.act({ kind: "consult", asks_why: false });
  }

  #keepClock() {
    if (this.kept && this.game?.is_running) keepClock({ ...this.kept, ms: this.ms });
  }

  /** Drops the actions that are still on their way, since another game is to be shown. */
  #leave() {
    this.#keepClock();
    this.#round += 1;
    this.#channel.cancel();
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
   * @param {object} [hints]
   */
  async #call(action, at, hints) {
    const now = Math.max(0, Math.round(at - this.#idle));
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const turn = { session: this.game?.session, now, seed, rules: recall("rules") ?? Object(recall("game")).rules };
    const [fields, file] = action instanceof File ? [turn, action] : [{ ...turn, action }];
    const send = (/** @type {object | undefined} */ replay) =>
      this.#channel.call("play", { ...fields, hints, replay, goal: goal() }, file);
    const replay = this.game?.replay;
    let game = await send(undefined);
    if (game && "wants_replay" in game) game = await send(replay);
    if (!game || "wants_replay" in game) return null;
    if ("fault" in game) return game;
    game.replay.moves = [...movesOf(replay).slice(0, game.known_moves), ...movesOf(game.replay)];
    // The wait for a board is no part of the game's time.
    if (game.is_another || !this.game?.is_running) this.#idle = performance.now() - now;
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
    const isPause = "kind" in action && action.kind === "pause";
    const game = await this.#call(action, at, isPause ? undefined : this.#player.hints());
    if (!game) return;
    const again = () => this.#enqueue((isWanted) => this.#send(action, performance.now(), isWanted));
    if ("fault" in game) return this.#player.complain(game.fault, again);
    const { replay, ms, label } = game;
    const before = game.is_another ? null : this.kept;
    if (!game.has_begun || !game.has_changed) return this.#take(game, before);
    const changed = { id: before?.id, revision: before?.revision ?? 0, played: Date.now(), replay, ms, label };
    const kept = await keepGame(changed, this.#isKept ? game.known_moves : 0);
    this.#isKept = kept !== null;
    if (isWanted()) this.#take(game, kept ?? changed, kept !== null);
  }

  /**
   * @param {GameView} game
   * @param {Kept | null} kept
   */
  #take(game, kept, isKept = true) {
    const before = this.game;
    if (JSON.stringify(game.rules) !== JSON.stringify(before?.rules)) keep("rules", game.rules);
    [this.game, this.kept] = [game, kept];
    if (game.is_paused) this.#keepClock();
    this.point();
    this.#player.show(game, before, isKept);
  }
}
