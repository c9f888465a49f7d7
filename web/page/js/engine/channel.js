// Calls to the engine, of which only the latest counts.

import { say } from "../words.js";
import { ENGINE, send } from "./transport.js";

/** @import { BoardAction, EditView, Fault, FollowAction, FollowView, GameView, HintView, PlayAction, Question, ReviewView } from "./types.js" */

/**
 * An error of the engine's or of the page's own. One for which the engine was away is worth another try.
 * @typedef {Partial<Fault> & { message: string, isAway?: boolean }} Trouble
 */

/** The server's limit, less room for the call itself. */
const MAX_FILE = 63 * 2 ** 20;
/** How long a call that is no longer wanted may go on. Letting a quick one end is cheaper than stopping it. */
const GRACE_MS = 200;

const AWAY = {
  served: { message: say("ServerAway"), help: say("ServerAwayHelp") },
  static: { message: say("EngineAway"), help: say("EngineAwayHelp") },
};

/** Each call gives null if a later one has been made since, or the channel was cancelled. */
export class Channel {
  #latest = 0;
  /** @type {{ done: Promise<unknown>, controller: AbortController } | null} */
  #running = null;

  /**
   * @param {{ subject: object, is_in_play: boolean, is_harder: boolean }} board Its subject is from another view.
   * @param {Question} question
   * @returns {Promise<HintView | { fault: Trouble } | null>}
   */
  hint(board, question) {
    return this.#call({ call: "hint", ...board, question }, "");
  }

  /**
   * @param {{ session?: object, action: BoardAction }} turn
   * @param {Blob} [file]
   * @returns {Promise<EditView | { fault: Trouble } | null>}
   */
  edit(turn, file) {
    return this.#call({ call: "edit", ...turn }, file ?? "");
  }

  /**
   * @param {{ session?: object, actions: FollowAction[], nudges: boolean }} turn
   * @param {Blob} frame
   * @returns {Promise<FollowView | { fault: Trouble } | null>}
   */
  follow(turn, frame) {
    return this.#call({ call: "follow", ...turn }, frame);
  }

  /**
   * @param {{ session?: object, action?: PlayAction, now: number, rules: unknown, seed?: number }} turn
   * @param {Blob} [file]
   * @returns {Promise<GameView | { fault: Trouble } | null>}
   */
  play(turn, file) {
    return this.#call({ call: "play", ...turn }, file ?? "");
  }

  /**
   * @param {File} file
   * @param {number} game
   * @param {boolean} [graph] Whether every click is to have its chance of winning, which takes longer.
   * @returns {Promise<ReviewView | { fault: Trouble } | null>}
   */
  review(file, game, graph = false) {
    return this.#call({ call: "review", game, graph, extension: /\.(\w+)$/.exec(file.name)?.[1] }, file);
  }

  cancel() {
    const running = this.#running;
    this.#latest += 1;
    if (running) setTimeout(() => running.controller.abort(), GRACE_MS);
  }

  /**
   * @template View
   * @param {object} call
   * @param {Blob | string} file
   * @returns {Promise<View | { fault: Trouble } | null>}
   */
  async #call(call, file) {
    this.cancel();
    const number = this.#latest;
    if (typeof file !== "string" && file.size > MAX_FILE) {
      return { fault: { message: say("FileOverLimit"), help: say("FileOverLimitHelp") } };
    }
    await this.#running?.done;
    if (number !== this.#latest) return null;
    const controller = new AbortController();
    const done = send(new Blob([JSON.stringify(call), "\n", file]), controller.signal)
      .then((text) => JSON.parse(text))
      .catch(() => ({ fault: { isAway: true, ...AWAY[ENGINE] } }));
    this.#running = { done, controller };
    const view = await done;
    return number === this.#latest ? view : null;
  }
}
