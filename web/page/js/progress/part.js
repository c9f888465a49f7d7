// "Progress": what all the kept games say together, and the ways to add, export and delete them.

import { button, byId, fill, make, onClick, paragraphs } from "../dom.js";
import { Channel } from "../engine/channel.js";
import { snapshot, textFile, unfolded } from "../intake/files.js";
import { allAttempts, keepAttempts } from "../practice/attempts.js";
import { faultCard } from "../widgets/fault.js";
import { say } from "../words.js";
import { groupCard, latestGames, practiceList } from "./groups.js";
import { cachedEntries, cacheEntries, deleteGames, everyGame, forgetEntries, keepDropped } from "./library.js";

/** @import { Trouble } from "../engine/channel.js" */
/** @import { ListedGame } from "../engine/types.js" */
/** @import { Given } from "../intake/files.js" */
/** @import { Game } from "./library.js" */

/** How many games are reviewed in one call, and how many of the files that were not kept are named. */
const [BATCH, NAMED] = [10, 5];

const REFUSED = { message: say("GamesNotKept") };

export class ProgressPart {
  /** @type {Game[]} */
  #games = [];
  /** @type {string[]} What came of the files that were last given. */
  #news = [];
  /** Counts the passes over the games, so that an earlier one knows to end. */
  #pass = 0;
  /** Files are added one after another. */
  #adding = Promise.resolve();
  #files = new Channel();
  #views = new Channel();
  #review;

  /** @param {(game: File) => unknown} review */
  constructor(review) {
    this.#review = review;
    onClick("export-games", () => this.#export());
    onClick("delete-games", () => this.#delete(this.#games, say("ReallyDeleteAll", { count: this.#games.length })));
    // Another tab may have changed the games meanwhile.
    document.addEventListener(
      "visibilitychange",
      () => !document.hidden && !byId("progress").hidden && this.#inTurn(async () => void this.enter()),
    );
  }

  /**
   * Reviews the games that are new, and shows them all.
   * @returns {Promise<void>}
   */
  async enter(mayRetry = true) {
    const pass = ++this.#pass;
    const [games, entries, attempts] = await Promise.all([everyGame(), cachedEntries(), allAttempts()]);
    if (pass !== this.#pass) return;
    if (!games) return this.#fail({ message: say("GamesNotReadable") });
    this.#games = games;
    let isStopped = false;
    const stop = button(say("StopReviewing"), () => {
      isStopped = true;
      this.#views.cancel();
    });
    const [status, waiting] = [make("p"), games.filter(({ key }) => !entries.has(key))];
    const sumUp = async () => {
      const counted = games.filter(({ key }) => (entries.get(key) ?? "null") !== "null");
      const file = new Blob([`[${counted.map(({ key }) => entries.get(key))}]`]);
      const view = await this.#views.call("progress", { attempts }, file);
      if (!view || pass !== this.#pass) return null;
      if ("fault" in view) return view.fault;
      this.#show(view, counted, games.filter(({ key }) => !entries.has(key)).length);
      return null;
    };
    // What is known already is shown while the rest is reviewed.
    if (waiting.length > BATCH) await sumUp();
    if (pass !== this.#pass) return;
    if (waiting.length > 0) fill(byId("progress-status"), status, stop);
    for (let done = 0; done < waiting.length && !isStopped; done += BATCH) {
      status.textContent = say("ReviewingGames", { done, count: waiting.length });
      const batch = waiting.slice(done, done + BATCH);
      const view = await this.#views.call("entries", {}, new Blob([batch.map((game) => game.line()).join("\n")]));
      if (pass !== this.#pass) return;
      if (!view) break;
      if ("fault" in view) return this.#fail(view.fault);
      /** @type {[string, string][]} */
      const fresh = batch.map(({ key }, index) => [key, JSON.stringify(view.entries[index] ?? null)]);
      for (const [key, entry] of fresh) entries.set(key, entry);
      cacheEntries(fresh);
    }
    const fault = await sumUp();
    if (!fault) return void (pass === this.#pass && this.#news.splice(0));
    if (fault.isAway || !mayRetry) return this.#fail(fault);
    // The cache is from another version of the engine.
    await forgetEntries();
    await this.enter(false);
  }

  /**
   * Keeps the games in some files and folders.
   * @param {Given[]} given
   */
  async add(given) {
    this.#pass += 1;
    await this.#inTurn(async () => {
      const [files, problems] = [await unfolded(given), /** @type {string[]} */ ([])];
      let count = 0;
      for (const [done, file] of files.entries()) {
        fill(byId("progress-status"), make("p", {}, say("ReadingFiles", { done, count: files.length })));
        const kept = await this.#keep(await snapshot(file));
        if (typeof kept === "number") count += kept;
        else problems.push(say("FileNotKept", { name: file instanceof File ? file.name : "", problem: kept.message }));
      }
      const more = problems.length > NAMED ? [say("MoreFilesNotKept", { count: problems.length - NAMED })] : [];
      this.#news = [say("NewGamesKept", { count }), ...this.#news, ...problems.slice(0, NAMED), ...more];
    });
    await this.enter();
  }

  /**
   * Keeps the games in a file that was given for a review, which says what is wrong with any other file.
   * @param {Given} file
   */
  note(file) {
    return this.#inTurn(async () => {
      if ((await this.#keep(file)) === REFUSED) this.#news = [REFUSED.message];
    });
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    this.#adding = this.#adding.then(work, work);
    return this.#adding;
  }

  /**
   * @param {Given} file
   * @returns {Promise<number | Trouble>} How many of its games are new.
   */
  async #keep(file) {
    if (!(file instanceof File)) return file;
    const view = await this.#files.call("keep", { extension: /\.(\w+)$/.exec(file.name)?.[1] }, file);
    if (!view) return 0;
    if ("fault" in view) return view.fault;
    const count = view.attempts.length > 0 ? await keepAttempts(view.attempts) : 0;
    if (count) this.#news.push(say("AttemptsKept", { count }));
    return count === null ? REFUSED : ((await keepDropped(view.games)) ?? REFUSED);
  }

  /** @param {Trouble} fault */
  #fail(fault) {
    fill(byId("progress-groups"));
    fill(
      byId("progress-status"),
      ...paragraphs(this.#news),
      faultCard(fault, () => this.enter()),
    );
  }

  /**
   * @param {import("../engine/types.js").ProgressView} view
   * @param {Game[]} counted The games of its entries.
   * @param {number} waiting How many others have not been reviewed.
   */
  #show({ groups, footnotes, skills, games }, counted, waiting) {
    const unreviewable = this.#games.length - counted.length - waiting;
    const review = (/** @type {ListedGame} */ { index }) => this.#review(textFile(counted[index]?.line() ?? ""));
    const remove = (/** @type {ListedGame} */ { index, label }) =>
      this.#delete(counted.slice(index, index + 1), say("ReallyDelete", { game: label }));
    fill(
      byId("progress-status"),
      ...paragraphs(this.#news),
      this.#games.length === 0 && make("p", {}, say("NoProgress")),
      waiting > 0 && make("p", {}, say("GamesNotReviewed", { count: waiting })),
      waiting > 0 && button(say("GoOnReviewing"), () => this.enter()),
    );
    fill(
      byId("progress-groups"),
      ...groups.map((group) => groupCard(group, review)),
      practiceList(say("SkillsHeading"), skills),
      ...paragraphs(footnotes, "soft"),
      unreviewable > 0 && make("p", { class: "soft" }, say("GamesUnreviewable", { count: unreviewable })),
      latestGames(games, review, remove),
    );
    byId("delete-games").hidden = this.#games.length === 0;
    byId("export-games").hidden = this.#games.length + skills.length === 0;
  }

  async #export() {
    const games = (await everyGame()) ?? this.#games;
    const lines = [...games.map((game) => game.line()), ...(await allAttempts())];
    const address = URL.createObjectURL(new Blob(lines.map((line) => `${line}\n`)));
    make("a", { href: address, download: "mine-hint-games.jsonl" }).click();
    setTimeout(() => URL.revokeObjectURL(address), 60_000);
  }

  /**
   * @param {Game[]} games
   * @param {string} question
   */
  async #delete(games, question) {
    if (!confirm(question)) return;
    await deleteGames(games);
    await this.enter();
  }
}
