// Decides when a shared screen is read, and what is shown meanwhile.
//
// Marks are only ever drawn on the very frame that they were read from. As soon as a move is made, the live
// picture takes its place, without marks.

import { toPng } from "../dom.js";
import { Channel } from "../engine/channel.js";
import { goal, settings } from "../settings.js";
import { paintOutOwnPicture } from "./mirror.js";
import { Motion } from "./motion.js";
import { Watcher } from "./watcher.js";

/** @import { FollowAction, FollowView, Grid } from "../engine/types.js" */
/** @import { Thumbnail } from "./motion.js" */

/** How long the picture must be at rest, and how long to wait for that in a game that never is. */
const SETTLED_MS = 75;
const RESTLESS_MS = 1500;
/** How often a board is read whose animated cells could hide a move. */
const REREAD_MS = 500;
/** The pause after a picture with no board, which may well be a film. */
const NO_BOARD_MS = 400;

/**
 * @typedef {object} Screen
 * @property {(frame: HTMLCanvasElement, grid: Grid | null) => void} showLive `grid` is where the board last was.
 * @property {(frame: HTMLCanvasElement, view: FollowView) => void} showRead
 * @property {(words: string) => void} showFault
 */

export class Follower {
  #watcher;
  #screen;
  #channel = new Channel();
  #ticker = new Worker(new URL("ticker.js", import.meta.url), { type: "module" });
  /** @type {Grid | null} */
  #grid = null;
  /** @type {object | undefined} */
  #session;
  /** @type {FollowAction[]} What the player has done that the session has yet to hear of. */
  #actions = [];
  #motion = new Motion();
  /** @type {Thumbnail | null} How the board looked when it was last read. */
  #read = null;
  #readAt = 0;
  /** @type {number | null} Since when the board has looked unlike its last reading. */
  #staleSince = null;
  #notBefore = 0;
  #isReading = false;
  /** Whether a still with its marks stands in for a picture that never rests. */
  #isFrozen = false;

  /**
   * @param {HTMLVideoElement} video
   * @param {Screen} screen
   */
  constructor(video, screen) {
    this.#watcher = new Watcher(video);
    this.#screen = screen;
    this.#ticker.addEventListener("message", () => {
      this.#ticker.postMessage(null);
      if (this.#watcher.grab()) this.#look(performance.now());
    });
    this.#ticker.postMessage(null);
  }

  /** @param {FollowAction} action */
  act(action) {
    this.#actions.push(action);
    this.refresh();
  }

  /** Reads the screen again, since the question has changed. */
  refresh() {
    this.#channel.cancel();
    this.#read = null;
  }

  stop() {
    this.#ticker.terminate();
    this.#channel.cancel();
  }

  /** @param {number} now */
  #look(now) {
    const thumbnail = this.#watcher.thumbnail(this.#watcher.frame, this.#grid);
    this.#motion.note(thumbnail, now);
    const change = this.#motion.between(this.#read, thumbnail);
    if (change === "animation" && !this.#isReading && now - this.#readAt >= REREAD_MS) this.#readStill(false);
    if (change !== "move") return;
    const isSettled = now - this.#motion.movedAt >= SETTLED_MS;
    this.#read = null;
    this.#staleSince ??= now;
    this.#isFrozen &&= !isSettled;
    if (!this.#isFrozen) this.#screen.showLive(this.#watcher.frame, this.#grid);
    const isDue = isSettled || this.#isFrozen || now - this.#staleSince >= RESTLESS_MS;
    if (isDue && !this.#isReading && now >= this.#notBefore) this.#readStill(!isSettled);
  }

  /** @param {boolean} isRestless */
  async #readStill(isRestless) {
    const [frame, still] = [this.#watcher.still(), this.#watcher.still()];
    paintOutOwnPicture(still);
    this.#isReading = true;
    const turn = { session: this.#session, actions: this.#actions, nudges: settings.nudges, goal: goal() };
    const view = await this.#channel.call("follow", turn, toPng(still));
    this.#isReading = false;
    this.#readAt = performance.now();
    if (!view) return;
    this.#grid = "grid" in view ? view.grid : null;
    if (!this.#grid) this.#notBefore = performance.now() + NO_BOARD_MS;
    // Without an engine, the same picture is tried again.
    if (!("session" in view)) return this.#screen.showFault(`${view.fault.message} ${view.fault.help}`);
    [this.#session, this.#actions] = [view.session, []];
    const read = this.#watcher.thumbnail(frame, this.#grid);
    this.#watcher.grab();
    const change = this.#motion.between(read, this.#watcher.thumbnail(this.#watcher.frame, this.#grid));
    if (!isRestless && this.#grid && change === "move") return;
    this.#read = read;
    this.#staleSince = null;
    this.#isFrozen = isRestless && this.#grid !== null;
    this.#screen.showRead(still, view);
  }
}
