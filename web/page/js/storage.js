// What the browser keeps between visits. It may refuse, and then the page works on and keeps nothing.

/**
 * @param {string} name
 * @param {"localStorage" | "sessionStorage"} [shelf] The second is this tab's own.
 * @returns {unknown}
 */
export function recall(name, shelf = "localStorage") {
  try {
    return JSON.parse(window[shelf].getItem(`mine-hint.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {"localStorage" | "sessionStorage"} [shelf]
 */
export function keep(name, value, shelf = "localStorage") {
  try {
    window[shelf].setItem(`mine-hint.${name}`, JSON.stringify(value));
  } catch {
    // The choice then lasts only for this visit.
  }
}

/** @param {string} name */
export function forget(name) {
  localStorage.removeItem(`mine-hint.${name}`);
}

/** Each store has a database of its own, so that none needs an upgrade while an older tab has it open. */
const STORES = {
  files: { database: "mine-hint", create: (/** @type {IDBDatabase} */ base) => base.createObjectStore("files") },
  games: {
    database: "mine-hint.games",
    create: (/** @type {IDBDatabase} */ base) =>
      base.createObjectStore("games", { keyPath: "id", autoIncrement: true }).createIndex("played", "played"),
  },
  dropped: {
    database: "mine-hint.dropped",
    create: (/** @type {IDBDatabase} */ base) => base.createObjectStore("dropped"),
  },
  practice: {
    database: "mine-hint.practice",
    create: (/** @type {IDBDatabase} */ base) => base.createObjectStore("practice"),
  },
  entries: {
    database: "mine-hint.entries",
    create: (/** @type {IDBDatabase} */ base) => base.createObjectStore("entries"),
  },
};

/**
 * @template Value
 * @param {IDBRequest<Value>} request
 * @returns {Promise<Value>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Does some work on a store, all of it or none. Gives its outcome once that is written, or null if the browser refuses.
 * @template Outcome
 * @param {keyof typeof STORES} name
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore, wait: typeof result) => Promise<Outcome>} work It may wait only for its own requests.
 * @returns {Promise<Outcome | null>}
 */
export async function transact(name, mode, work) {
  try {
    const opening = indexedDB.open(STORES[name].database);
    opening.onupgradeneeded = () => STORES[name].create(opening.result);
    const base = await result(opening);
    const transaction = base.transaction(name, mode);
    base.close();
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
    });
    const [outcome] = await Promise.all([work(transaction.objectStore(name), result), done]);
    return outcome;
  } catch {
    return null;
  }
}

/**
 * Keeps one file under a name, in place of the last.
 * @param {string} name
 * @param {File} file
 */
export async function keepFile(name, file) {
  await transact("files", "readwrite", (files) => result(files.put(file, name)));
}

/** @param {string} name */
export async function recallFile(name) {
  const file = await transact("files", "readonly", (files) => result(files.get(name)));
  return file instanceof File ? file : null;
}
