import { begin, click, expect, expectAccessible, give, PHONE, press, test, visit } from "./helpers.js";

const said = (page) => page.locator("#practice-status");
const LOST = JSON.stringify({
  version: 1,
  layout: [".*.*.", ".....", "....."],
  moves: ["open r3c3", "open r1c2"].map((move, index) => ({ move, ms: 900 * index })),
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a lost game becomes a puzzle, which is missed, and comes back turned the next day", async ({ page }) => {
    await page.clock.setFixedTime("2025-03-03T20:00:00");
    await begin(page, [".*.*.", ".....", "....."]);
    await click(page, 3, 3);
    await click(page, 1, 2);
    await press(page, "Practise this position");
    await expect(said(page)).toContainText("Find a safe cell");
    await click(page, 1, 4);
    await expect(said(page)).toContainText("r1c4 is certainly a mine");
    await page.reload();
    await press(page, "Give me a nudge");
    await expect(said(page)).toContainText("Look at");
    await expectAccessible(page);
    await press(page, "Show the answer");
    await expect(await visit(page, 1, 3)).toHaveAccessibleName("r1c3: hidden, safe");
    await page.getByRole("button", { name: "Next", exact: true }).dblclick();
    await expect(said(page)).toContainText("A new puzzle · Right: 0 of 1");

    const other = await page.context().newPage();
    await other.clock.setFixedTime("2025-03-04T08:00:00");
    await other.goto("./#practice");
    await expect(said(other)).toContainText("One that you missed before");
    await expect(other.getByRole("grid")).toHaveAttribute("aria-rowcount", "5");
    await other.getByRole("link", { name: "See your progress" }).filter({ visible: true }).click();
    await expect(other.locator("#progress")).toContainText("Patterns: 0 of 1 right");
    await other.getByRole("link", { name: "Practise this" }).first().click();
    await expect(other.locator("#topic")).toHaveValue(/^1-/);
  });
});

test("a review asks for the safe cell before it shows it, and can be played on from", async ({ page }) => {
  await page.goto("./#review");
  await give(page, "game.json", LOST);
  await expect(page.locator("#frame")).toContainText("a cell was safe");
  for (const col of [1, 3, 5]) await expect(await visit(page, 1, col)).toHaveAccessibleName(`r1c${col}: hidden`);
  await press(page, "Find the safe cell");
  await expect(said(page)).toContainText("From your own game");
  await click(page, 1, 5);
  await expect(said(page)).toContainText("Right: that cell is safe");
  await press(page, "Back to the game");
  await expect(page.locator("#frame")).toContainText("r1c2 was certainly a mine");
  await press(page, "Play from here");
  await expect(page.locator("#play-message")).toContainText("counts as helped");
  for (const col of [1, 3, 5]) await click(page, 1, col);
  await expect(page.locator("#play-status")).toContainText("You won");
});

test("a link poses its puzzle and marks nothing, and a wrong pick gets a layout", async ({ page }) => {
  await page.goto("./#puzzle=xxxx-11xx");
  await expect(said(page)).toHaveText(/^A shared puzzleFind a safe cell.Give me a nudgeSkip$/);
  await click(page, 1, 1);
  await expect(said(page)).toContainText("r1c1 has a risk of 50%");
  await expect(await visit(page, 1, 1)).toHaveAccessibleName(/your click, .*mine/);
  await page.goto("./#puzzle=xxxx-11");
  await expect(page.getByRole("alert")).toContainText("cut short");
});

test("the course begins with an example, and the routine of a game can be skipped", async ({ page }) => {
  await page.goto("./#practice=course");
  await expect(said(page)).toContainText("Lesson 1 of 13: One numberA number that has all its mines");
  await press(page, "Next");
  await expect(said(page)).toContainText("Find a safe cell");
  await page.goto("./#play");
  await page.locator("#needs").selectOption("chain");
  await page.getByLabel("Skip the routine").check();
  await click(page, 5, 5);
  await expect(page.locator("#clock")).not.toHaveText("0");
  await press(page, "Hints");
  await expect(page.locator("#play-status")).toContainText(/pattern|together|count/);
});
