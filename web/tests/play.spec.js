import { click, cursor, expect, expectAccessible, give, middle, press, test } from "./helpers.js";

const LAYOUT = JSON.stringify({ layout: ["*...", "....", "....", "...*"], first: { row: 1, col: 1 } });

async function begin(page) {
  await page.goto("./");
  await give(page, "layout.json", LAYOUT);
  await expect(page.locator("#mines-left")).toHaveText("2");
}

async function games(page) {
  await page.locator("#earlier-games").evaluate((list) => list.toggleAttribute("open", true));
  return page.locator("#game-list").getByRole("button");
}

test("a game survives a reload, and its loss leads to the verdict, the review and a retry", async ({ page }) => {
  await begin(page);
  await click(page, 1, 2, "right");
  await expect(page.locator("#mines-left")).toHaveText("1");
  await page.reload();
  await expect(page.locator("#mines-left")).toHaveText("1");
  await click(page, 2, 2);
  await expect(page.locator("#ending")).toContainText("Your flag at r1c2 was wrong");
  await expectAccessible(page);
  await press(page, "Review the game");
  await expect(page.locator("#frame")).toContainText("Your chord at r2c2");
  await page.goBack();
  await press(page, "Retry this board");
  await expect(page.locator("#mines-left")).toHaveText("2");
  await expect(page.locator("#ending")).toBeEmpty();
});

test("a game that the first version of the page kept is taken up", async ({ page }) => {
  const replay = {
    version: 1,
    ...JSON.parse(LAYOUT),
    moves: [
      { move: "open r2c2", ms: 0 },
      { move: "flag r1c1", ms: 900 },
    ],
  };
  const saved = JSON.stringify({ rules: { width: 9, height: 9, mines: 10, no_guess: false }, replay, ms: 640_000 });
  await page.goto("./icon.svg");
  await page.evaluate((saved) => localStorage.setItem("mine-hint.game", saved), saved);
  await page.goto("./#play");
  await expect(cursor(page)).toHaveAccessibleName("r1c1: flag");
  await expect(page.getByRole("timer")).toHaveText(/^6\d\d$/);
  await press(page, "New game");
  await page.reload();
  await expect(await games(page)).toHaveCount(1);
  await (await games(page)).click();
  await expect(cursor(page)).toHaveAccessibleName("r1c1: flag");
});

test("a new game, a layout and a bad file all leave the earlier games to be reopened", async ({ page }) => {
  await begin(page);
  await click(page, 1, 1, "right");
  await expect(page.locator("#mines-left")).toHaveText("1");
  await press(page, "New game");
  await expect(page.getByRole("grid")).toHaveAttribute("aria-colcount", "9");
  await click(page, 5, 5);
  await expect(cursor(page)).not.toHaveAccessibleName(/hidden/);
  await page.goto(`./#board=${encodeURIComponent("*..\n..*\n..*")}`);
  await expect(page.locator("#mines-left")).toHaveText("3");
  for (const file of ["xoxo", '{"version":1,"layout":[".*.*.",".....","....."],"first":{"row":2,"col":0},"mo']) {
    await give(page, "file", file);
    await expect(page.locator("#refusal").getByRole("alert")).toBeVisible();
    await page.getByRole("link", { name: "Play" }).click();
    await expect(page.locator("#mines-left")).toHaveText("3");
  }
  await expect(await games(page)).toHaveText([/^3x3 with 3 mines/, /^Beginner/, /^4x4 with 2 mines, unfinished/]);
  await expectAccessible(page);
  await (await games(page)).last().click();
  await expect(cursor(page)).toHaveAccessibleName("r1c1: flag");
});

test("a second tab follows the game, and nothing that it does erases it", async ({ page, context }) => {
  const older = await context.newPage();
  await older.goto("./#play");
  await expect(older.locator("#play-message")).toContainText("Open any cell");
  await begin(page);
  await older.getByLabel("Level").selectOption("Expert");
  await expect(older.getByRole("grid")).toHaveAttribute("aria-colcount", "30");
  await click(older, 1, 1);
  await expect(await games(older)).toHaveCount(2);
  await page.reload();
  await expect(page.locator("#mines-left")).toHaveText("2");

  await (await games(older)).last().click();
  await expect(older.locator("#mines-left")).toHaveText("2");
  await click(page, 1, 1, "right");
  await expect(older.locator("#mines-left")).toHaveText("1");
  await click(older, 4, 4, "right");
  await expect(page.locator("#mines-left")).toHaveText("0");
  await expect(await games(page)).toHaveCount(2);
});

test("a tab that has missed a move plays on in a record of its own", async ({ page, context }) => {
  await begin(page);
  const frozen = await context.newPage();
  await frozen.addInitScript(() => {
    BroadcastChannel.prototype.addEventListener = BroadcastChannel.prototype.postMessage = () => {};
  });
  await frozen.goto("./#play");
  await expect(frozen.locator("#mines-left")).toHaveText("2");
  await click(page, 1, 1, "right");
  await expect(page.locator("#mines-left")).toHaveText("1");
  await click(frozen, 4, 4, "right");
  await expect(frozen.locator("#mines-left")).toHaveText("1");
  await page.reload();
  await expect(cursor(page)).toHaveAccessibleName("r1c1: flag");
  await expect(await games(page)).toHaveCount(2);
});

test.describe("while the engine is away", () => {
  test.use({ serviceWorkers: "block" });

  test("there is no blank board to tap, and the game comes back", async ({ page }) => {
    await begin(page);
    await page.route(/page-call|\.wasm/, (route) => route.abort());
    await page.reload();
    await expect(page.locator("#play-fault")).toContainText("Try again");
    await expect(page.getByRole("grid")).toBeHidden();
    await page.getByLabel("No guessing").check();
    await page.unrouteAll();
    await press(page, "Try again");
    await expect(page.locator("#mines-left")).toHaveText("2");
  });
});

test("a win with help says so", async ({ page }) => {
  await begin(page);
  await press(page, "Hints");
  await expect(page.locator("#play-status")).toContainText("safe");
  await click(page, 1, 4);
  await click(page, 4, 1);
  await expect(page.locator("#ending")).toContainText("You won");
  await expect(page.locator("#ending")).toContainText(/help/i);
});

test("the assistant wins a no-guess board, and gives hints only on request", async ({ page }) => {
  await page.goto("./#play");
  await page.getByLabel("Level").selectOption("Custom");
  await page.getByLabel("No guessing").check();
  await expect(page.getByRole("grid")).toHaveAttribute("aria-colcount", "20");
  await click(page, 6, 10);
  await expect(cursor(page)).toHaveAccessibleName("r6c10: empty");
  await expect(page.locator("#play-status")).toBeEmpty();
  await press(page, "Hints");
  await expect(page.locator("#play-status")).toContainText("safe (○)");
  await expectAccessible(page);
  await expect(async () => {
    await press(page, "Play a move for me");
    await expect(page.locator("#ending")).toContainText("You won", { timeout: 100 });
  }).toPass({ intervals: [0] });
});

test("the keyboard plays, with question marks", async ({ page }) => {
  await begin(page);
  await page.getByLabel("Question marks").check();
  await cursor(page).focus();
  for (const name of ["flag", "question mark", "hidden"]) {
    await page.keyboard.press("f");
    await expect(cursor(page)).toHaveAccessibleName(`r1c1: ${name}`);
  }
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  await expect(cursor(page)).toHaveAccessibleName("r1c4: empty");
});

test("too many mines get advice", async ({ page }) => {
  await page.goto("./#play");
  await page.getByLabel("Level").selectOption("Custom");
  await page.getByLabel("Mines", { exact: true }).fill("500");
  await press(page, "New game");
  await expect(page.locator("#mines-left")).toHaveText("500");
  await click(page, 1, 1);
  await expect(page.getByRole("alert")).toContainText("Use at most 239");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a long press flags, and an expert board keeps cells large enough for a finger", async ({ page, context }) => {
    await begin(page);
    const [grid, place] = [await page.getByRole("grid").boundingBox(), await middle(page, 1, 1)];
    const finger = await context.newCDPSession(page);
    await finger.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x: grid.x + place.x, y: grid.y + place.y }],
    });
    await expect(cursor(page)).toHaveAccessibleName("r1c1: flag");
    await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

    await page.getByLabel("Level").selectOption("Expert");
    await press(page, "New game");
    await expect(page.getByRole("grid")).toHaveAttribute("aria-colcount", "30");
    expect((await cursor(page).boundingBox()).width).toBeGreaterThanOrEqual(28);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
