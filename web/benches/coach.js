// Times the page's next puzzle for each topic, and its progress over many kept games.
// Usage: node web/benches/coach.js PROGRAM ADDRESS...

import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";

/** @import { Page } from "@playwright/test" */

const [PUZZLES, GAMES] = [10, 10_000];

/**
 * The mean time from Skip to another puzzle. This runs in the page.
 * @param {number} count
 */
async function skipping(count) {
  const skip = () => document.querySelector("#practice-status button.quiet");
  const start = performance.now();
  for (let done = 0; done < count; done++) {
    const old = skip();
    if (!(old instanceof HTMLElement)) throw new Error("no puzzle is shown");
    old.click();
    while (!skip() || skip() === old) await new Promise((resolve) => setTimeout(resolve));
  }
  return (performance.now() - start) / count;
}

/** @type {(page: Page, address: string) => Promise<void>} */
async function puzzles(page, address) {
  await page.goto(`${address}#practice=pattern`);
  await page.locator("#practice-board").waitFor();
  for (const option of await page.locator("#topic option").all()) {
    const topic = await option.getAttribute("value");
    if (!topic || topic === "course") continue;
    await page.locator("#topic").selectOption(topic);
    await page.locator("#practice-status button.quiet").waitFor();
    console.log(`${address} a new puzzle, ${topic}: ${(await page.evaluate(skipping, PUZZLES)).toFixed(0)} ms`);
  }
}

/** @type {(page: Page, address: string, log: Buffer) => Promise<void>} */
async function progress(page, address, log) {
  const timed = async (/** @type {string} */ name, /** @type {() => Promise<unknown>} */ begin) => {
    const start = performance.now();
    await begin();
    await page.locator("#progress-groups", { hasText: /10,?000/ }).waitFor();
    console.log(`${address} ${GAMES} games, ${name}: ${((performance.now() - start) / 1000).toFixed(2)} s`);
  };
  await page.goto(`${address}#progress`);
  const file = { name: "games.jsonl", mimeType: "text/plain", buffer: log };
  await timed("imported and reviewed", () => page.locator("#file").setInputFiles(file));
  await timed("after a reload", () => page.reload());
}

const [program = "", ...addresses] = process.argv.slice(2);
const play = `autoplay --seed 1 --level intermediate --strategy safest --games ${GAMES} --log -`;
const log = execFileSync(program, play.split(" "), { maxBuffer: 1 << 28, stdio: "pipe" });
const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
for (const address of addresses) {
  const page = await browser.newPage();
  page.setDefaultTimeout(600_000);
  await puzzles(page, address);
  await progress(page, address, log);
}
await browser.close();
