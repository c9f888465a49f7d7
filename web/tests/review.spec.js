import { execFileSync } from "node:child_process";
import { click, cursor, expect, expectAccessible, give, open, press, test } from "./helpers.js";

const RECORDING = JSON.stringify({
  version: 1,
  layout: [".*.*.", ".....", ".....", "*...*"],
  moves: ["open r2c3", "open r2c2", "open r2c4", "open r3c3", "open r1c2"].map((move, index) => ({
    move,
    ms: 1000 * index,
  })),
});

test("a recording is stepped through under its graph, and survives a reload", async ({ page }) => {
  await page.goto("./#review");
  await expectAccessible(page);
  await give(page, "game.json", RECORDING);
  await expect(page.locator("#review-status")).toContainText("Lost after 4.00 s");
  await expect(page.locator("#frame")).toContainText("Click 5, at 4.0 s");
  await expect(page.locator("#graph .mistake").first()).toBeAttached();
  await click(page, 1, 2);
  await expect(cursor(page)).toHaveAccessibleName("r1c2: hidden, your click");
  await press(page, "Show me why");
  await expect(page.getByRole("group", { name: "Explanation" })).toContainText("Why r");
  await expectAccessible(page);
  await press(page, "Later");
  await expect(cursor(page)).toHaveAccessibleName("r1c2: the mine that was hit");
  await press(page, "Next mistake");
  await expect(page.locator("#frame")).toContainText("Click 2");
  await page.reload();
  await expect(page.locator("#review-status")).toContainText("Lost after 4.00 s");
});

test("the graph draws the engine's chances of winning, and no others", async ({ page }) => {
  const program = process.env.MINE_HINT ?? "../target/debug/mine-hint";
  const run = (/** @type {string} */ line, input = "") =>
    execFileSync(program, line.split(" "), { input, encoding: "utf8", stdio: "pipe" });
  /** @param {string} selector The lines whose ends are wanted, each as [place in the game, chance]. */
  const ends = (selector, end = 2) =>
    page.locator(selector).evaluateAll((lines, end) => {
      const share = (/** @type {Element} */ line, /** @type {string} */ name) =>
        Number.parseFloat(line.getAttribute(name + end) ?? "") / 100;
      return lines.map((line) => [share(line, "x"), 1 - share(line, "y")]);
    }, end);

  const log = run("autoplay --level beginner --seed 1 --games 1 --log -");
  /** @type {{ clicks: { win_before: number | null }[], result: string }} */
  const { clicks, result } = JSON.parse(run("review --json", log));
  const chances = [...clicks.map((click) => click.win_before), Number(result === "won")];
  expect(chances.map((chance) => chance === null)).toEqual(chances.map((_, index) => index === 0));
  const points = chances.map((chance, index) =>
    [index / clicks.length, chance ?? 0].map((one) => expect.closeTo(one, 6)),
  );
  await page.goto("./#review");
  await give(page, "log.jsonl", log);
  await expect(page.locator("#graph .chance")).toHaveCount(clicks.length - 1);
  expect(await ends("#graph .chance")).toEqual(points.slice(2));
  expect((await ends("#graph .chance", 1))[0]).toEqual(points[1]);

  // Without a total there is no sound figure, though there are risks.
  await give(
    page,
    "blind.jsonl",
    run("autoplay --level expert --seed 1 --games 1 --no-total --strategy safest --log -"),
  );
  await expect(page.locator("#graph")).toContainText("No chance of winning is known");
  await expect(page.locator("#moments li").first()).toBeAttached();
  await expect(page.locator("#graph svg")).toHaveCount(0);
});

test("a lost board gets its verdict, wherever it is given", async ({ page }) => {
  await open(page, "*@.\n221\n000");
  await expect(page.locator("#review-status")).toContainText("r1c2 was certainly a mine");
});

test("a file with no game says what to do", async ({ page }) => {
  await page.goto("./#review");
  await give(page, "board.txt", "..\n11\n");
  await expect(page.getByRole("alert")).toContainText("give it to “Get a hint”");
});
