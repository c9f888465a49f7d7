// Times a move on the page, from the key to the changed counter, in an expert game and in long 200x200 ones.
// Usage: node web/benches/move.js ADDRESS...

import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";

const MOVES = 41;

/**
 * A game whose top left corner is flagged, in which the player has opened `count` cells from the bottom up.
 * @type {(width: number, height: number, count: number) => object}
 */
function game(width, height, count) {
  const isMine = (/** @type {number} */ index) => index === 0 || Math.imul(index ** 2 + 7, 2654435761) >>> 24 < 52;
  const cells = Array.from({ length: width * height }, (_, index) => index);
  const layout = cells.map((index) => (isMine(index) ? "*" : ".")).join("");
  const clear = cells.filter((index) => !isMine(index)).reverse();
  const name = (/** @type {number} */ index) => `r${Math.floor(index / width) + 1}c${(index % width) + 1}`;
  const moves = clear.slice(0, count).map((index, ms) => ({ move: `open ${name(index)}`, ms }));
  return { version: 1, layout: layout.match(new RegExp(`.{${width}}`, "g")), moves };
}

/**
 * The median time of flagging a cell and taking the flag off. This runs in the page.
 * @param {number} count
 */
async function flagging(count) {
  const [counter, cursor] = ["#mines-left", "#play-board [role=gridcell]"].map((name) => document.querySelector(name));
  if (!counter || !(cursor instanceof HTMLElement)) throw new Error("no game is shown");
  cursor.focus();
  const times = [];
  while (times.length < count) {
    const start = performance.now();
    const shown = new Promise((resolve) => new MutationObserver(resolve).observe(counter, { childList: true }));
    document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key: "f", bubbles: true }));
    await shown;
    times.push(performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  return times.sort((one, other) => one - other)[count >> 1] ?? 0;
}

const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
for (const address of process.argv.slice(2)) {
  let expert = 0;
  for (const [width = 0, height = 0, count = 0] of [
    [30, 16, 150],
    [200, 200, 2000],
    [200, 200, 30000],
  ]) {
    const page = await browser.newPage();
    await page.goto(`${address}icon.svg`);
    const saved = JSON.stringify({ replay: game(width, height, count), ms: count });
    await page.evaluate((saved) => localStorage.setItem("mine-hint.game", saved), saved);
    await page.goto(`${address}#play`);
    await page.locator("#mines-left", { hasText: /[1-9]/ }).waitFor();
    const ms = await page.evaluate(flagging, MOVES);
    expert ||= ms;
    console.log(
      `${address} ${width}x${height}, ${count} moves: ${ms.toFixed(1)} ms, ${(ms / expert).toFixed(1)} times`,
    );
    await page.close();
  }
}
await browser.close();
