import { execFileSync } from "node:child_process";
import { begin, click, cursor, expect, expectAccessible, give, open, press, status, test, WALL } from "./helpers.js";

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
  await expect(page.locator("#frame")).toContainText("Move 5, at 4.0 s");
  await expect(page.locator("#graph .mistake").first()).toBeAttached();
  await press(page, "Show the answer");
  await click(page, 1, 2);
  await expect(cursor(page)).toHaveAccessibleName("r1c2: hidden, certainly a mine, your click");
  await press(page, "Show me why");
  await expect(page.getByRole("group", { name: "Explanation" })).toContainText("Why r");
  await expectAccessible(page);
  await press(page, "Later click");
  await expect(cursor(page)).toHaveAccessibleName("r1c2: the mine that was hit");
  await press(page, "Next mistake");
  await expect(page.locator("#frame")).toContainText("Move 2");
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
  await expect(page.locator("#frame")).toContainText("r1c2 was certainly a mine");
});

test("after a lost board, one that is still in play gets its hint", async ({ page }) => {
  await open(page, "*@.\n221\n000");
  await expect(page.locator("#frame")).toContainText("certainly a mine");
  await give(page, "board.txt", WALL);
  await expect(status(page)).toContainText("5 safe");
  await expect(status(page)).toBeVisible();
});

test("a file with no game takes the place of the last verdict, which can be gone back to", async ({ page }) => {
  await page.goto("./");
  await press(page, "Review a sample game");
  await expect(page.locator("#frame")).toContainText("You did not have to guess");
  await give(page, "note.txt", "hello");
  await expect(page.getByRole("alert")).toContainText("There is no game");
  await expect(page.locator("#frame")).toBeHidden();
  await press(page, "Go back");
  await expect(page.locator("#frame")).toBeVisible();
});

test("a file of several games stays on its game over a reload", async ({ page }) => {
  const program = process.env.MINE_HINT ?? "../target/debug/mine-hint";
  const log = execFileSync(program, "autoplay --level beginner --seed 1 --games 3 --log -".split(" "), {
    stdio: "pipe",
  });
  await page.goto("./#review");
  await give(page, "log.jsonl", log);
  await expect(page.locator("#game-count")).toHaveText("of 3");
  const first = await page.locator("#review-status").textContent();
  await page.locator("#game").fill("3");
  await page.locator("#game").press("Enter");
  await expect(page.locator("#review-status")).not.toHaveText(first);
  const third = await page.locator("#review-status").textContent();
  await page.reload();
  await expect(page.locator("#review-status")).toHaveText(third);
  await expect(page.locator("#game")).toHaveValue("3");
});

test("a mistake that was undone is listed, and shown on its own board", async ({ page }) => {
  await begin(page, [".*.*.", ".....", "....."]);
  await click(page, 3, 3);
  await click(page, 1, 2);
  await page.locator("#play-status").getByRole("button", { name: "Undo" }).click();
  await expect(page.locator("#play-status")).toBeEmpty();
  for (const col of [1, 3, 5]) await click(page, 1, col);
  await press(page, "Review");
  await page
    .locator("#moments")
    .getByRole("button", { name: /A click that you undid/ })
    .click();
  await press(page, "Show the answer");
  await expect(page.locator("#frame")).toContainText("r1c2 was certainly a mine");
  await expect(cursor(page)).toHaveAccessibleName(/r1c1: hidden/);
});
