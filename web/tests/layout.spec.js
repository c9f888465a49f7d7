// On every screen the board and what is said of it are in view together, and a finger can work the controls.

import { readFileSync } from "node:fs";
import { begin, click, expect, lesson, open, press, status, test } from "./helpers.js";

const EXPERT = readFileSync("../fixtures/expert.txt", "utf8");

/** Controls that are too low for a finger, boxes that would make iOS zoom, and a page that is wider than its window. */
const faults = (page) =>
  page.evaluate(() => {
    const shown = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
    const low = shown("button, select, summary, nav a, [type=number]").filter((one) => one.offsetHeight < 44);
    const small = shown("select, textarea, [type=number]").filter(
      (one) => Number.parseFloat(getComputedStyle(one).fontSize) < 16,
    );
    const wide = shown("html, section, .panel, .tools").filter((one) => one.scrollWidth > one.clientWidth);
    return [...low, ...small, ...wide].map((one) => one.outerHTML.slice(0, 80));
  });

for (const [width, height] of [
  [320, 568],
  [390, 664],
  [568, 320],
  [844, 390],
  [1280, 720],
]) {
  test.describe(`at ${width}x${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: width < 1000, isMobile: width < 1000 });
    const whole = { ratio: 0.99 };

    test("the first screen, an answer, a proof and a loss all fit", async ({ page }) => {
      await page.goto("./");
      await expect(page.getByRole("button", { name: "Choose a screenshot" })).toBeInViewport(whole);
      await expect(page.locator(".after")).toBeInViewport(whole);
      await expect(page.getByRole("navigation")).toBeInViewport(whole);
      expect(await faults(page)).toEqual([]);

      await open(page, EXPERT);
      await expect(status(page).getByRole("heading")).toBeInViewport(whole);
      await expect(status(page).locator(".passage")).toBeInViewport(whole);
      // Sideways, the smallest phone would leave an expert board's cells too small to read.
      if (width !== 568) await expect(page.getByRole("grid")).toBeInViewport(whole);
      expect(await faults(page)).toEqual([]);
      await press(page, "Show me why");
      await expect(lesson(page)).toBeInViewport(whole);
      await expect(page.locator("#hint-board")).toBeInViewport(whole);

      await begin(page, [".*.*.", ".....", "....."]);
      const board = await page.getByRole("grid").boundingBox();
      await click(page, 3, 3);
      await press(page, "Hints");
      await expect(page.getByRole("heading", { name: "Tap here" })).toBeInViewport(whole);
      expect(await faults(page)).toEqual([]);
      await click(page, 1, 2);
      await expect(page.getByText("r1c2 was certainly a mine")).toBeInViewport(whole);
      expect(await page.getByRole("grid").boundingBox()).toEqual(board);
      await press(page, "Review");
      await press(page, "Show the answer");
      await expect(page.locator("#frame").getByText("r1c2 was certainly a mine")).toBeInViewport(whole);
      expect(await faults(page)).toEqual([]);
    });
  });
}
