// The questions that can be put to the engine. Each call returns when it is done, so in a page, make them in a worker.

import CATALOGUES from "./built/catalogues.js";
import * as engine from "./built/engine.js";

/** @typedef {import("./built/schema.js").Answer} Answer */
/** @typedef {import("./built/schema.js").Cell} Cell */
/** @typedef {import("./built/schema.js").Fault} Fault */
/** @typedef {import("./built/schema.js").Puzzle} Puzzle */
/** @typedef {import("./built/schema.js").Request} Request */
/** @typedef {import("./built/schema.js").Review} Review */
/** @typedef {{ [Key in keyof Request as Exclude<Key, "board" | "picture">]: Request[Key] }} Options */

/** Why there is no answer. */
export class MineHintError extends Error {
  /** @param {Fault} details */
  constructor(details) {
    super(details.message);
    this.name = "MineHintError";
    this.kind = details.kind;
    /** What to do next. */
    this.help = details.help;
    /** The whole error of the JSON, with the cells or the line at fault. */
    this.details = details;
  }
}

/**
 * Answers a request, both as in the program's JSON.
 * @param {Request} request
 * @returns {Answer}
 */
export function ask(request) {
  if (request.lang) for (const [code, catalogue] of Object.entries(CATALOGUES)) engine.add_language(code, catalogue);
  return parsed(engine.hint(new TextEncoder().encode(JSON.stringify(request))));
}

/**
 * Marks every certain cell, and picks a guess if none is safe.
 * @param {string | string[] | (number | string | null)[][] | Uint8Array} board Text in any form, rows, or a picture's file.
 * @param {Options} [options]
 * @returns {Answer}
 */
export function hint(board, options = {}) {
  if (!(board instanceof Uint8Array)) return ask({ ...options, board });
  return ask({ ...options, picture: btoa(Array.from(board, (byte) => String.fromCharCode(byte)).join("")) });
}

/**
 * Reviews each game in a recording, a saved game, a log or a lost board.
 * @param {string | Uint8Array} file
 * @returns {Review[]}
 */
export function review(file) {
  return parsed(engine.review(typeof file === "string" ? new TextEncoder().encode(file) : file));
}

/**
 * Puzzle number `number` of a seed, as `mine-hint practice --json` prints it.
 * @param {string} [kind] It may name a pattern too.
 * @param {{ seed?: number, number?: number }} [which]
 * @returns {Puzzle}
 */
export function puzzle(kind = "pattern", { seed = Math.floor(Math.random() * 2 ** 53), number = 0 } = {}) {
  return parsed(engine.puzzle(kind, BigInt(seed), BigInt(number)));
}

/** @param {string} json */
function parsed(json) {
  const value = JSON.parse(json);
  if (value.error) throw new MineHintError(value.error);
  return value;
}
