// What the player gives, as a file that can be relied on, or as the reason why there is none.

import { linkedText } from "../hint/address.js";
import { say } from "../words.js";

/** @import { Trouble } from "../engine/channel.js" */

/** @typedef {File | (Trouble & { folder?: FileSystemEntry })} Given */

/** The server's limit, less room for the call itself. */
const MAX_FILE = 63 * 2 ** 20;

/** @param {string} text */
export const textFile = (text) => new File([text], "text");

/** The files that are the page's own, and not the player's. */
export const samples = new WeakSet();

/**
 * A folder, which is trouble for a part that takes one file.
 * @param {FileSystemEntry} folder
 */
export const asFolder = (folder) => ({ message: say("IsAFolder"), help: say("IsAFolderHelp"), folder });

/**
 * The same with each folder's files in its place, in the order of their names. Hidden ones are left out.
 * @param {Given[]} given
 * @returns {Promise<Given[]>}
 */
export async function unfolded(given) {
  return (await Promise.all(given.map((one) => ("folder" in one && one.folder ? filesIn(one.folder) : one)))).flat();
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Given[]>}
 */
async function filesIn(entry) {
  try {
    if (entry.isFile) return [await new Promise(/** @type {FileSystemFileEntry} */ (entry).file.bind(entry))];
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    const next = () => /** @type {Promise<FileSystemEntry[]>} */ (new Promise(reader.readEntries.bind(reader)));
    const entries = [];
    // Each reading gives only some of them.
    for (let some = await next(); some.length > 0; some = await next()) entries.push(...some);
    const shown = entries.filter(({ name }) => !name.startsWith(".")).sort((a, b) => a.name.localeCompare(b.name));
    return (await Promise.all(shown.map(filesIn))).flat();
  } catch {
    return [{ message: say("FileIsGone", { name: entry.name }), help: say("FileIsGoneHelp") }];
  }
}

/**
 * A copy in memory, since a file that changes on the disk can no longer be read. One of the page's own links gives
 * its board.
 * @param {Given} given
 * @returns {Promise<Given>}
 */
export async function snapshot(given) {
  if (!(given instanceof File)) return given;
  if (given.size > MAX_FILE) return { message: say("FileOverLimit"), help: say("FileOverLimitHelp") };
  try {
    const copy = new File([await given.arrayBuffer()], given.name);
    const linked = /^\s*http/.test(await copy.slice(0, 100).text()) ? linkedText(await copy.text()) : null;
    return linked === null ? copy : textFile(linked);
  } catch {
    return { message: say("FileIsGone", { name: given.name }), help: say("FileIsGoneHelp") };
  }
}

/**
 * @param {string} name
 * @returns {Promise<Given>}
 */
export async function sample(name) {
  const response = await fetch(`samples/${name}`).catch(() => null);
  if (!response?.ok) return { message: say("SampleIsAway"), help: say("SampleIsAwayHelp") };
  const file = new File([await response.blob()], name);
  samples.add(file);
  return file;
}
