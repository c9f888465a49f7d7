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

/**
 * So that a move costs the same however long the game, each full run of this many moves has a record of its own, with
 * the key `[id, number]`. The game's record has the moves that are left over.
 */
const RUN = 1000;

/** @param {number} id */
export const runsOf = (id, from = 0) => IDBKeyRange.bound([id, from], [id, Infinity]);

/** @type {(replay?: object) => unknown[]} */
export const movesOf = (replay) => Object(replay).moves ?? [];

/** @type {(game: Kept, runs: { moves: unknown[] }[]) => Kept} */
const joined = (game, runs) => ({
  ...game,
  replay: { ...game.replay, moves: [...runs, game.replay].flatMap(movesOf) },
});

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
 * @param {number} known How many of its moves that revision has.
 * @returns {Promise<Kept | null>}
 */
export async function keepGame({ id, ...game }, known) {
  const kept = await transact("games", "readwrite", async (games, result) => {
    /** @type {Kept | undefined} */
    const stored = id === undefined ? undefined : await result(games.get(id));
    const record = { ...game, revision: game.revision + 1, ...(stored?.revision === game.revision && { id }) };
    const [moves, runs] = [movesOf(game.replay), Math.floor(movesOf(game.replay).length / RUN)];
    const key = Number(
      await result(games.put({ ...record, replay: { ...game.replay, moves: moves.slice(runs * RUN) } })),
    );
    const first = Math.min(Math.floor(known / RUN), await result(games.count(runsOf(key))));
    games.delete(runsOf(key, first));
    for (let run = first; run < runs; run++)
      games.put({ id: [key, run], moves: moves.slice(run * RUN, (run + 1) * RUN) });
    return { ...record, id: key };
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
  const game = await transact("games", "readonly", async (games, result) => {
    const latest = async () => (await result(games.index("played").openCursor(null, "prev")))?.value;
    const record = await (id === undefined ? latest() : result(games.get(id)));
    return record && joined(record, await result(games.getAll(runsOf(record.id))));
  });
  return game ?? (id === undefined ? firstVersionGame() : null);
}

/** @returns {Promise<Kept[]>} The latest first. */
export async function allGames() {
  await carryOver();
  const all = await transact("games", "readonly", async (games, result) => {
    const runs = await result(games.getAll(IDBKeyRange.lowerBound([])));
    const whole = (/** @type {Kept} */ game) =>
      joined(
        game,
        runs.filter(({ id }) => id[0] === game.id),
      );
    return (await result(games.index("played").getAll())).map(whole);
  });
  return all?.reverse() ?? [];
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
