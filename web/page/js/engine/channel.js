// Calls to the engine, of which only the latest counts.

import { send, UNREACHABLE } from "./transport.js";

/** @import { EditView, Fault, FollowView, GameView, HintView, Nudge, Cell, ReviewView } from "./types.js" */

/** The server's limit, less room for the call itself. */
const MAX_FILE = 63 * 2 ** 20;
/** How long a call that is no longer wanted may go on. Letting a quick one end is cheaper than stopping it. */
const GRACE_MS = 200;

/**
 * @typedef {object} Question
 * @property {Nudge} [nudge]
 * @property {Cell} [why]
 * @property {Cell} [try]
 * @property {number} [moves]
 * @property {number} [effort]
 */

/** Each call gives null if a later one has been made since, or the channel was cancelled. */
export class Channel {
  #latest = 0;
  /** @type {{ done: Promise<unknown>, controller: AbortController } | null} */
  #running = null;

  /**
   * @param {object} subject A board, as another view gave it.
   * @param {Question} question
   * @returns {Promise<HintView | null>}
   */
  hint(subject, question = {}) {
    return this.#call({ call: "hint", subject, ...question }, "");
  }

  /**
   * @param {{ session?: object, action: object }} turn
   * @param {Blob} [file]
   * @returns {Promise<EditView | { fault: Fault } | null>}
   */
  edit(turn, file) {
    return this.#call({ call: "edit", ...turn }, file ?? "");
  }

  /**
   * @param {{ session?: object, actions: object[], nudges: boolean }} turn
   * @param {Blob} frame
   * @returns {Promise<FollowView | null>}
   */
  follow(turn, frame) {
    return this.#call({ call: "follow", ...turn }, frame);
  }

  /**
   * @param {{ action: object, replay?: object, ms?: number }} turn
   * @param {Blob} [file]
   * @returns {Promise<GameView | { fault: Fault } | null>}
   */
  play(turn, file) {
    return this.#call({ call: "play", ...turn }, file ?? "");
  }

  /**
   * @param {File} file
   * @param {number} game
   * @param {boolean} [graph] Whether every click is to have its chance of winning, which takes longer.
   * @returns {Promise<ReviewView | { fault: Fault } | null>}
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
   * @returns {Promise<View | { fault: Fault } | null>}
   */
  async #call(call, file) {
    this.cancel();
    const number = this.#latest;
    if (typeof file !== "string" && file.size > MAX_FILE) {
      const help = "Crop the picture to the board, or choose a smaller file.";
      return { fault: { kind: "too-large", message: "The file is over 63 MiB.", help } };
    }
    await this.#running?.done;
    if (number !== this.#latest) return null;
    const controller = new AbortController();
    const done = send(new Blob([JSON.stringify(call), "\n", file]), controller.signal)
      .then((text) => JSON.parse(text))
      .catch(() => ({ fault: { kind: "unreachable", ...UNREACHABLE } }));
    this.#running = { done, controller };
    const view = await done;
    return number === this.#latest ? view : null;
  }
}
