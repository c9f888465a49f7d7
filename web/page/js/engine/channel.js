// Calls to the engine, of which only the latest counts.

import { LANGUAGE, say } from "../words.js";
import { ENGINE, send } from "./transport.js";

/** @import { BoardAction, EditView, EntriesView, Fault, FollowAction, FollowView, GameView, HintView, KeepView, PlayAction, PracticeAction, PracticeView, ProgressView, Question, ReviewView } from "./types.js" */

/**
 * An error of the engine's or of the page's own. One for which the engine was away is worth another try.
 * @typedef {Partial<Fault> & { message: string, isAway?: boolean }} Trouble
 */

/**
 * What each call takes, and the view that it gives. `src/page` says what the fields mean.
 * @typedef {object} Calls
 * @property {[{ subject: object, is_in_play: boolean, is_harder: boolean, question: Question, goal?: string }, HintView]} hint
 * @property {[{ session?: object, action: BoardAction }, EditView]} edit
 * @property {[{ session?: object, actions: FollowAction[], nudges: boolean, goal: string }, FollowView]} follow
 * @property {[{ session?: object, replay?: object, action?: PlayAction, now: number, rules: unknown, seed?: number, hints?: object, goal: string }, GameView | { wants_replay: true }]} play
 * @property {[{ game?: number, graph?: boolean, extension?: string }, ReviewView]} review
 * @property {[{ extension?: string }, KeepView]} keep
 * @property {[object, EntriesView]} entries
 * @property {[{ attempts: string[] }, ProgressView]} progress
 * @property {[{ session?: object, start?: object, action?: PracticeAction, now: object }, PracticeView]} practice
 */

/** How long a call that is no longer wanted may go on. Letting a quick one end is cheaper than stopping it. */
const GRACE_MS = 200;

const AWAY = {
  served: { message: say("ServerAway"), help: say("ServerAwayHelp") },
  static: { message: say("EngineAway"), help: say("EngineAwayHelp") },
};
const TRAPPED = { message: say("EngineTrapped"), help: say("EngineTrappedHelp") };

/** Each call gives null if a later one has been made since, or the channel was cancelled. */
export class Channel {
  #latest = 0;
  /** @type {{ done: Promise<unknown>, controller: AbortController } | null} */
  #running = null;

  cancel() {
    const running = this.#running;
    this.#latest += 1;
    if (running) setTimeout(() => running.controller.abort(), GRACE_MS);
  }

  /**
   * @template {keyof Calls} Name
   * @param {Name} call
   * @param {Calls[Name][0]} fields
   * @param {Blob} [file]
   * @returns {Promise<Calls[Name][1] | { fault: Trouble } | null>}
   */
  async call(call, fields, file = new Blob()) {
    this.cancel();
    const number = this.#latest;
    await this.#running?.done;
    if (number !== this.#latest) return null;
    const controller = new AbortController();
    const done = send(new Blob([JSON.stringify({ call, lang: LANGUAGE, ...fields }), "\n", file]), controller.signal)
      .then((text) => JSON.parse(text))
      .catch((fault) => ({ fault: { isAway: true, ...(fault?.name === "RuntimeError" ? TRAPPED : AWAY[ENGINE]) } }));
    this.#running = { done, controller };
    const view = await done;
    return number === this.#latest ? view : null;
  }
}
