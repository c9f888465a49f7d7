// What most players do, in the Firefox on the PATH or in FIREFOX. Playwright drives only its own build of that.

import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";

let browser;
let page;
let faults;

test.beforeAll(async () => {
  const executablePath = process.env.FIREFOX ?? execFileSync("which", ["firefox"], { encoding: "utf8" }).trim();
  browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 100_000 });
});

test.afterAll(() => browser.close());

test.beforeEach(async ({ baseURL }) => {
  [page, faults] = [await browser.newPage(), []];
  page.on("pageerror", (error) => faults.push(String(error)));
  await page.setViewport({ width: 1200, height: 700 });
  await page.goto(baseURL);
});

test.afterEach(async () => {
  await page.close();
  expect(faults).toEqual([]);
});

const SHOWN = "main > section:not([hidden])";
// biome-ignore lint/performance/useDomNodeTextContent: Only what is on the screen counts.
const shownText = (part) => part.innerText;
const sees = (words) => expect.poll(() => page.$eval(SHOWN, shownText).catch(() => "")).toContain(words);

async function press(name) {
  await sees(name);
  const isWanted = (all, name) =>
    all
      .find((one) => one.offsetParent && one.textContent === name)
      .getBoundingClientRect()
      .toJSON();
  const { x, y, width, height } = await page.$$eval("button", isWanted, name);
  await page.mouse.click(x + width / 2, y + height / 2);
}

/** Counting from 1, past the rulers. */
async function point(row, col) {
  const box = (selector) => page.$eval(`${SHOWN} ${selector}`, (one) => one.getBoundingClientRect().toJSON());
  const [{ x, y }, { width }] = [await box("[role=grid]"), await box("[role=gridcell]")];
  await page.mouse.move(Math.round(x + 18 + (col - 0.5) * width), Math.round(y + 18 + (row - 0.5) * width));
}

async function click(row, col, ...buttons) {
  await point(row, col);
  for (const button of buttons) await page.mouse.down({ button });
  for (const button of buttons) await page.mouse.up({ button });
}

test("a screenshot gets its answer, its proof and a comparison, and survives a reload", async () => {
  await press("Try this sample");
  await sees("5 safe, 3 new mines");
  await press("Show me why");
  await press("Next");
  await sees("hold at least 1");
  await click(9, 9, "left");
  await sees("There is no need to guess");
  await click(6, 4, "right");
  await sees("5 safe, 2 new mines");
  await page.reload();
  await sees("5 safe, 2 new mines");
});

test("a game is played, kept, lost by a chord and reviewed", async ({ baseURL }) => {
  const layout = JSON.stringify({ layout: ["*...", "....", "....", "...*"], first: { row: 1, col: 1 } });
  const minesLeft = () => page.$eval("#mines-left", (counter) => counter.textContent);
  await page.goto("about:blank");
  await page.goto(`${baseURL}#board=${encodeURIComponent(layout)}`);
  await expect.poll(minesLeft).toBe("2");
  await point(1, 2);
  await page.keyboard.press("f");
  await expect.poll(minesLeft).toBe("1");
  await page.reload();
  await expect.poll(minesLeft).toBe("1");
  await click(2, 2, "left", "right");
  await sees("Your flag at r1c2 was wrong");
  await press("Review");
  await sees("The risks taken");
});
