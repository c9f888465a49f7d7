// The lines that record practice. Each is its own key, and none is ever changed, so two tabs cannot undo each other.

import { transact } from "../storage.js";

/** @returns {Promise<string[]>} */
export async function allAttempts() {
  return (await transact("practice", "readonly", (store, result) => result(store.getAllKeys())))?.map(String) ?? [];
}

/**
 * Gives how many were new, or null if the browser refuses.
 * @param {string[]} lines
 */
export function keepAttempts(lines) {
  return transact("practice", "readwrite", async (store, result) => {
    const before = await result(store.count());
    for (const line of lines) store.put(true, line);
    return (await result(store.count())) - before;
  });
}
