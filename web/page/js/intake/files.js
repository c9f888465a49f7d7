// What the player gives, as a file that can be relied on, or as the reason why there is none.

import { linkedText } from "../hint/address.js";
import { say } from "../words.js";

/** @import { Trouble } from "../engine/channel.js" */

/** @typedef {File | Trouble} Given */

/** The server's limit, less room for the call itself. */
const MAX_FILE = 63 * 2 ** 20;

/** @param {string} text */
export const textFile = (text) => new File([text], "text");

export const FOLDER = { message: say("IsAFolder"), help: say("IsAFolderHelp") };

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
  if (response?.ok) return new File([await response.blob()], name);
  return { message: say("SampleIsAway"), help: say("SampleIsAwayHelp") };
}
