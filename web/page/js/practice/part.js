// "Practice": one puzzle after another. The engine chooses and judges them; this only sends picks and draws.

import { byCell, key, litBy } from "../board/scene.js";
import { BoardView } from "../board/view.js";
import { button, byId, fill, find, make, onClick, paragraphs, row, singleUseButton } from "../dom.js";
import { Channel } from "../engine/channel.js";
import { copy } from "../hint/sharing.js";
import { everyGame } from "../progress/library.js";
import { faultCard } from "../widgets/fault.js";
import { PATIENCE_MS } from "../widgets/notice.js";
import { Panel } from "../widgets/panel.js";
import { passage } from "../widgets/passage.js";
import { say } from "../words.js";
import { allAttempts, keepAttempts } from "./attempts.js";

/** @import { PracticeAction, PracticeView } from "../engine/types.js" */

/** @typedef {{ file: File, call: object, frame: number }} Moment A frame of the game that is under review. */

/** More than the engine looks through for mistakes. */
const LATEST_GAMES = 30;

/** @param {string} hash */
export const isForPractice = (hash) => /^#(practice\b|puzzle=)/.test(hash);

export class PracticePart {
  /** @type {PracticeView | null} */
  #view = null;
  /** Actions wait their turn, and those of a session that has been left are dropped. */
  #queue = Promise.resolve();
  #round = 0;
  #channel = new Channel();
  #menu = find("topic", HTMLSelectElement);
  /** @type {BoardView} */
  #board = new BoardView(
    "practice",
    { tap: (cell) => this.#view?.is_open && this.#act({ kind: "pick", cell }) },
    { mouse: 20, touch: 26 },
  );
  #panel = new Panel("practice-status", this.#board, () => this.#draw());

  constructor() {
    this.#menu.addEventListener("change", () => {
      history.replaceState(null, "", this.#menu.value ? `#practice=${this.#menu.value}` : "#practice");
      this.enter();
    });
    onClick("back-to-review", () => history.back());
    onClick("copy-puzzle", () => {
      if (this.#view?.link) copy(new URL(this.#view.link, location.href).href, "practice-message", say("LinkCopied"));
    });
  }

  /**
   * Goes on with the session in the history's entry, or starts the one that the address names.
   * @param {Moment} [moment] It is asked first.
   */
  enter(moment) {
    const { session, isFromReview = Boolean(moment) } = history.state ?? {};
    const round = ++this.#round;
    this.#view = null;
    byId("practice-board").hidden = true;
    byId("back-to-review").hidden = !isFromReview;
    this.#panel.show();
    this.#queue = (async () => {
      if (session && (await this.#send({ session }))) return;
      const [attempts, games] = await Promise.all([allAttempts(), moment ? null : everyGame()]);
      if (round !== this.#round) return;
      const [seed] = crypto.getRandomValues(new Uint32Array(1));
      const wanted = location.hash.replace(/^#practice=?/, "").replaceAll("%20", " ");
      const start = { wanted, seed, attempts, frame: moment && [moment.call, moment.frame] };
      const lines = games?.slice(-LATEST_GAMES).map((game) => `${game.line()}\n`);
      await this.#send({ start }, moment?.file ?? new Blob(lines?.reverse()));
    })();
  }

  /** @param {PracticeAction} action */
  #act(action) {
    const round = this.#round;
    this.#queue = this.#queue.then(async () => {
      if (round === this.#round && this.#view) await this.#send({ session: this.#view.session, action });
    });
  }

  /**
   * Says whether the engine took it.
   * @param {{ session?: object, start?: object, action?: PracticeAction }} fields
   * @param {Blob} [file]
   */
  async #send(fields, file) {
    const [round, now] = [this.#round, { ms: Date.now(), offset_minutes: -new Date().getTimezoneOffset() }];
    const isAnother = !fields.session || fields.action?.kind === "next";
    const waiting = setTimeout(() => isAnother && this.#panel.wait(say("FindingPuzzle")), PATIENCE_MS);
    const view = await this.#channel.call("practice", { ...fields, now }, file);
    clearTimeout(waiting);
    if (!view) return true;
    const isKept = "fault" in view || !view.attempt || (await keepAttempts([view.attempt])) !== null;
    if (round !== this.#round) return true;
    if ("fault" in view) {
      const again = () => (fields.action ? this.#act(fields.action) : this.enter());
      this.#panel.show(faultCard(view.fault, again, make("a", { href: "#practice=pattern" }, say("OtherPuzzles"))));
      return false;
    }
    this.#show(view, isKept);
    return true;
  }

  /**
   * @param {PracticeView} view
   * @param {boolean} isKept
   */
  #show(view, isKept) {
    const { lesson, help } = view;
    this.#view = view;
    const isFromReview = !byId("back-to-review").hidden;
    if (isForPractice(location.hash)) history.replaceState({ session: view.session, isFromReview }, "");
    if (this.#menu.length === 0) fill(this.#menu, ...view.choices.map(([value, name]) => new Option(name, value)));
    this.#menu.value = view.chosen;
    byId("practice-board").hidden = view.tiles.length === 0;
    byId("copy-puzzle").hidden = !view.link;
    byId("to-course").hidden = view.chosen === "course";
    byId("puzzle-mines").textContent = String(view.mines_left ?? "?");
    byId("practice-message").textContent = isKept ? view.message : say("PracticeNotKept");
    const next = () => this.#act({ kind: "next" });
    this.#panel.show(
      make("p", { class: "soft" }, [view.source, view.tally].filter(Boolean).join(" · ")),
      make("h2", { class: `headline ${view.is_solved ? "safe" : ""}` }, view.headline),
      view.remarks && make("p", {}, view.remarks),
      ...(view.reason ? passage(view.reason) : []),
      row(
        !view.is_open && singleUseButton(say("NextPuzzle"), next, { class: "primary" }),
        lesson && button(say("ShowMissedProof"), () => this.#panel.teach(lesson)),
        help && singleUseButton(help, () => this.#act({ kind: "help" })),
        view.is_open && singleUseButton(say("SkipPuzzle"), next, { class: "quiet" }),
      ),
      ...paragraphs(view.outlook && isKept ? [view.outlook] : [], "soft"),
    );
  }

  #draw() {
    if (!this.#view?.tiles.length) return;
    const { tiles, marks, supposed, picked, reason } = this.#view;
    const lit = litBy(reason?.groups);
    for (const cell of supposed) lit.set(key(cell), { supposed: "mine" });
    const own = {
      marks: new Map(marks.map(([cell, mark]) => [key(cell), mark])),
      outlines: byCell([picked ? [picked] : [], "click"]),
      lit,
    };
    this.#board.show({ tiles, ...(this.#panel.overlay ?? own) });
  }
}
