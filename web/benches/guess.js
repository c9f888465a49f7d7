// Times the WebAssembly engine beside the program, on the guesses of some expert games.
// Usage: node web/benches/guess.js PROGRAM

import { execFileSync } from "node:child_process";
import { ask } from "../npm/node.js";

const GAMES = 500;
const [program = "mine-hint"] = process.argv.slice(2);

/** @type {(args: string, input?: string) => string[]} */
const run = (args, input) =>
  execFileSync(program, args.split(" "), { input, encoding: "utf8", maxBuffer: 1 << 28 })
    .trim()
    .split("\n");

/**
 * Each position of a game that needs a guess. `safest` plays it, so that nothing is in the cache when `best` is timed.
 * @param {string[]} layout
 * @returns {Generator<{ board: string[], mines: number, verify: boolean }>}
 */
function* stuckPositions(layout) {
  const board = layout.map((row) => [...row].fill("."));
  /** @type {(row: number, col: number) => number} */
  const around = (row, col) =>
    layout
      .slice(Math.max(row - 1, 0), row + 2)
      .flatMap((cells) => [...cells.slice(Math.max(col - 1, 0), col + 2)])
      .filter((cell) => cell === "*").length;
  let cells = [{ row: 0, col: 0 }];
  while (cells.length && cells.every(({ row, col }) => layout[row]?.[col] !== "*")) {
    for (const { row, col } of cells) board[row]?.splice(col, 1, String(around(row, col)));
    const request = { board: board.map((row) => row.join("")), mines: 99, verify: false };
    const { guess, forced_safe: safe = [] } = ask({ ...request, strategy: "safest" });
    if (guess) yield request;
    cells = guess ? [guess] : safe;
  }
}

/** @type {<T>(work: () => T) => [T, number]} */
function timed(work) {
  const start = performance.now();
  return [work(), performance.now() - start];
}

const layouts = run(`generate --json --level expert --seed 1 --count ${GAMES}`);
const requests = layouts.flatMap((line) => [...stuckPositions(JSON.parse(line).layout)]);
const [ours, wasm] = timed(() => requests.map((request) => ask(request).guess));
const [theirs, native] = timed(() => run("--jsonl", requests.map((request) => JSON.stringify(request)).join("\n")));
if (JSON.stringify(ours) !== JSON.stringify(theirs.map((line) => JSON.parse(line).guess))) {
  throw new Error("the two engines guessed differently");
}
const each = (/** @type {number} */ ms) => `${(ms / requests.length).toFixed(2)} ms`;
console.log(`${requests.length} guesses: WebAssembly ${each(wasm)}, native ${each(native)}.`);
console.log(`WebAssembly takes ${(wasm / native).toFixed(1)} times as long.`);
