// The games that the browser keeps. Each has its own record, and none ever replaces another.

import { forget, recall, transact } from "../storage.js";

/**
 * Later releases must go on reading this.
 * @typedef {object} Kept
 * @property {number} [id] None until it has been kept.
 * @property {number} revision Counts its changes, so that a tab can tell that another has moved on.
 * @property {number} played When it last changed, in milliseconds since 1970.
 * @property {object} replay The saved form of the game.
 * @property {number} ms The time on its clock.
 * @property {string} [label] What it is called in the list.
 */

/** Tells the other tabs the id of a game that has changed. */
const news = new BroadcastChannel("mine-hint.games");

/** @param {(id: number) => unknown} action */
export function onChangeElsewhere(action) {
  news.addEventListener("message", ({ data }) => action(data));
}

/**
 * Keeps a changed game, and gives its record, or null if the browser refuses. If another tab has changed that game
 * meanwhile, both lines of play are kept.
 * @param {Kept} game With the revision that the change was made to.
 * @returns {Promise<Kept | null>}
 */
export async function keepGame({ id, ...game }) {
  const kept = await transact("games", "readwrite", async (games, result) => {
    /** @type {Kept | undefined} */
    const stored = id === undefined ? undefined : await result(games.get(id));
    const record = { ...game, revision: game.revision + 1, ...(stored?.revision === game.revision && { id }) };
    return { ...record, id: Number(await result(games.put(record))) };
  });
  if (kept) news.postMessage(kept.id);
  return kept;
}

/**
 * Brings a game's clock up to date, unless another tab has moved on.
 * @param {Kept} game
 */
export async function keepClock({ id, revision, ms }) {
  if (id === undefined) return;
  await transact("games", "readwrite", async (games, result) => {
    /** @type {Kept | undefined} */
    const stored = await result(games.get(id));
    if (stored?.revision === revision && stored.ms < ms) games.put({ ...stored, ms });
  });
}

/**
 * @param {number} [id] Without one, the game that was played last.
 * @returns {Promise<Kept | null>}
 */
export async function recallGame(id) {
  await carryOver();
  const game = await transact("games", "readonly", async (games, result) =>
    id === undefined ? (await result(games.index("played").openCursor(null, "prev")))?.value : result(games.get(id)),
  );
  return game ?? (id === undefined ? firstVersionGame() : null);
}

/** @returns {Promise<Kept[]>} The latest first. */
export async function allGames() {
  await carryOver();
  return (
    (await transact("games", "readonly", (games, result) => result(games.index("played").getAll()))) ?? []
  ).reverse();
}

/**
 * The first release kept one game, under a single key.
 * @returns {Kept | null}
 */
function firstVersionGame() {
  const old = /** @type {{ replay?: object, ms: number } | null} */ (recall("game"));
  return old?.replay ? { revision: 0, played: Date.now(), replay: old.replay, ms: old.ms } : null;
}

async function carryOver() {
  const game = firstVersionGame();
  if (!game) return;
  const isKept = await transact("games", "readwrite", async (games, result) => {
    // Another tab may be doing the same.
    const isSame = (/** @type {Kept} */ other) => JSON.stringify(other.replay) === JSON.stringify(game.replay);
    if (!(await result(games.getAll())).some(isSame)) games.add(game);
    return true;
  });
  if (isKept) forget("game");
}
