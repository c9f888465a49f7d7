// All the games that the browser keeps, whether played here or dropped in, and the cache of their entries.

import { allGames, runsOf } from "../play/games.js";
import { transact } from "../storage.js";

/**
 * A game that was dropped in, under the engine's name for it. Later releases must go on reading this.
 * @typedef {{ line: string, added: number }} Dropped
 */

/**
 * @typedef {object} Game
 * @property {"games" | "dropped"} store
 * @property {number | string} id
 * @property {string} key Its entry is cached under this, which changes when the game does.
 * @property {() => string} line The saved form.
 */

/** @returns {Promise<Game[] | null>} In the order in which they came, or null if the browser refuses. */
export async function everyGame() {
  const dropped = await transact("dropped", "readonly", (store, result) =>
    Promise.all([result(store.getAllKeys()), /** @type {Promise<Dropped[]>} */ (result(store.getAll()))]),
  );
  if (!dropped) return null;
  const [ids, records] = dropped;
  const given = records.map(({ line, added }, index) => {
    const id = String(ids[index]);
    return { store: /** @type {const} */ ("dropped"), id, key: id, line: () => line, when: added };
  });
  const played = (await allGames()).map(({ id = 0, revision, replay, played }) => {
    const line = () => JSON.stringify({ ...replay, played_ms: played });
    return { store: /** @type {const} */ ("games"), id, key: `${id}.${revision}`, line, when: played };
  });
  return [...given, ...played].sort((one, other) => one.when - other.when);
}

/**
 * Keeps all of them or none. Gives how many were new, or null if the browser refuses.
 * @param {[id: string, line: string][]} games
 */
export function keepDropped(games) {
  return transact("dropped", "readwrite", async (store, result) => {
    const counts = await Promise.all(games.map(([id]) => result(store.count(id))));
    const fresh = new Map(games.filter((_, index) => counts[index] === 0));
    // The fraction keeps a retry after the game that it repeats.
    const now = Date.now();
    for (const [index, [id, line]] of [...fresh].entries()) store.add({ line, added: now + index / fresh.size }, id);
    return fresh.size;
  });
}

/** @param {Game[]} games */
export async function deleteGames(games) {
  for (const name of /** @type {const} */ (["games", "dropped", "entries"])) {
    await transact(name, "readwrite", async (store) => {
      for (const game of games.filter((game) => name === "entries" || name === game.store)) {
        store.delete(name === "entries" ? game.key : game.id);
        if (name === "games") store.delete(runsOf(Number(game.id)));
      }
    });
  }
}

/** @returns {Promise<Map<string, string>>} Each entry as JSON, by its game's key. */
export async function cachedEntries() {
  const cached = await transact("entries", "readonly", (store, result) =>
    Promise.all([result(store.getAllKeys()), result(store.getAll())]),
  );
  return new Map(cached?.[0].map((key, index) => [String(key), cached[1][index]]));
}

/** @param {[key: string, entry: string][]} entries */
export function cacheEntries(entries) {
  return transact("entries", "readwrite", async (store) => entries.map(([key, entry]) => store.put(entry, key)));
}

export const forgetEntries = () => transact("entries", "readwrite", (store, result) => result(store.clear()));
