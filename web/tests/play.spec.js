import {
  begin,
  click,
  cursor,
  expect,
  expectAccessible,
  give,
  lesson,
  moves,
  press,
  test,
  unfold,
  visit,
} from "./helpers.js";

const LAYOUT = JSON.stringify({ layout: ["*...", "....", "....", "...*"], first: { row: 1, col: 1 } });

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
  await expect(page.locator("#play-status")).toContainText("Your flag at r1c2 was wrong");
  await expectAccessible(page);
  await press(page, "Review");
  await press(page, "Show the answer");
  await expect(page.locator("#frame")).toContainText("Your chord at r2c2");
  await page.goBack();
  await press(page, "Retry");
  await expect(page.locator("#mines-left")).toHaveText("2");
  await expect(page.locator("#play-status")).toBeEmpty();
  await expect(cursor(page)).toBeFocused();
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

test("a move that is on its way when another tab's is heard of is kept", async ({ page, context }) => {
  await begin(page);
  const late = await context.newPage();
  await late.addInitScript(() => {
    const listen = BroadcastChannel.prototype.addEventListener;
    BroadcastChannel.prototype.addEventListener = function (kind, hear) {
      listen.call(this, kind, (news) => {
        document.body.dataset.heard = "yes";
        addEventListener("keydown", ({ key }) => key === "f" && hear(news));
      });
    };
  });
  await late.goto("./#play");
  await expect(late.locator("#mines-left")).toHaveText("2");
  await click(page, 4, 4, "right");
  await expect(late.locator("body")).toHaveAttribute("data-heard", "yes");
  await cursor(late).press("f");
  await expect(cursor(late)).toHaveAccessibleName("r1c1: flag");
  await expect(await games(late)).toHaveCount(2);
});

test.describe("while the engine is away", () => {
  test.use({ serviceWorkers: "block" });

  test("there is no blank board to tap, and the game comes back", async ({ page }) => {
    await begin(page);
    await page.route(/page-call|\.wasm/, (route) => route.abort());
    await page.reload();
    await expect(page.locator("#play-status")).toContainText("Try again");
    await expect(page.getByRole("grid")).toBeHidden();
    await expect(page.getByLabel("No guessing")).toBeDisabled();
    await page.unrouteAll();
    await press(page, "Try again");
    await expect(page.locator("#mines-left")).toHaveText("2");
  });
});

test("a win with help says so", async ({ page }) => {
  await begin(page);
  await press(page, "Hints");
  await expect(page.locator("#play-status")).toContainText("The best guess");
  await click(page, 1, 4);
  await click(page, 4, 1);
  await expect(page.locator("#play-status")).toContainText("You won");
  await expect(page.locator("#play-status")).toContainText(/help/i);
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
  await expect(page.locator("#play-status")).toContainText("Tap here");
  await expectAccessible(page);
  await expect(async () => {
    await page.locator("#assist").dispatchEvent("click");
    await expect(page.locator("#play-status")).toContainText("You won", { timeout: 100 });
  }).toPass({ intervals: [0] });
});

test("the keyboard plays, with question marks", async ({ page }) => {
  await begin(page);
  await unfold(page, "How to play");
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

test("a loss shows the safe cell on the board, and its proof on the board as it was", async ({ page }) => {
  await begin(page, [".*.*.", ".....", "....."]);
  await click(page, 3, 3);
  await click(page, 1, 2);
  await expect(page.locator("#play-status")).toContainText("r1c2 was certainly a mine");
  const [, col] = /r1c(\d) was safe/.exec(await page.locator("#play-status").textContent());
  await expect(await visit(page, 1, Number(col))).toHaveAccessibleName(/hidden, safe/);
  const order = [];
  while (order.at(-1) !== "Review") {
    await page.keyboard.press("Tab");
    order.push(await page.evaluate(() => document.activeElement.textContent));
  }
  expect(order.slice(-6)).toEqual(["Show me why", "Practise this position", "Play again", "Retry", "Undo", "Review"]);
  expect(order.length).toBeLessThan(12);
  await press(page, "Show me why");
  await expect(lesson(page)).toContainText("Why r1c2 is a mine");
  await expect(await visit(page, 1, 4)).toHaveAccessibleName(/r1c4: hidden/);
});

test("the clock stops for a pause, and while the board is out of sight", async ({ page }) => {
  await page.clock.install();
  await begin(page);
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  const go = (name) => page.getByRole("link", { name, exact: true }).click();
  for (const [stop, goOn] of [
    [() => press(page, "Pause"), () => press(page, "Go on")],
    [() => hide(true), () => hide(false)],
    [() => go("Review"), () => go("Play")],
  ]) {
    await stop();
    await expect(page.locator("#play-board")).toHaveAttribute("hidden");
    await page.clock.fastForward("10:00");
    await goOn();
    await expect(page.getByRole("grid")).toBeVisible();
  }
  await page.clock.fastForward(200_000);
  await expect(page.getByRole("timer")).toHaveText(/^2\d\d$/);
});

test("a large board keeps its scroll, its zoom and its hints over a reload, and follows a retry", async ({ page }) => {
  await begin(
    page,
    Array.from({ length: 80 }, (_, row) => (row % 2 ? "." : "*.").repeat(80).slice(0, 80)),
  );
  const view = async () => [await page.getByRole("grid").boundingBox(), (await cursor(page).boundingBox())?.width];
  await press(page, "Hints");
  await press(page, "Zoom in");
  await page.locator("#play .scroller").evaluate((scroller) => scroller.scrollTo(700, 900));
  const before = await view();
  await expect.poll(() => page.evaluate(() => sessionStorage["mine-hint.play-board"])).toContain("[700,900]");
  await page.reload();
  await expect(page.locator("#play-status")).toContainText(/Tap here|guess/);
  expect(await view()).toEqual(before);
  await click(page, 41, 41);
  await press(page, "Retry");
  await expect.poll(async () => (await page.getByRole("grid").boundingBox())?.y).toBeGreaterThan(0);
  await page.locator("#play .scroller").evaluate((scroller) => scroller.scrollTo(700, 900));
  await press(page, "Move for me");
  await expect.poll(view).not.toEqual(before);
});

test("with the fewest clicks as the goal, a game shows its efficiency, and the assistant follows the plan", async ({
  page,
}) => {
  await begin(page, [".*.*.", ".....", "....."]);
  await click(page, 3, 3);
  await page.locator("#setup").getByLabel("Fewest clicks").check();
  await expect(page.locator("#efficiency")).toHaveText(/Efficiency \d+%/);
  await press(page, "Hints");
  await expect(page.locator("#play-status")).toContainText(/The next 2 clicks.*Flag the orange.*chord the blue/s);
  await press(page, "Move for me");
  await expect(page.locator("#play-message")).toHaveText("The assistant made the next 2 clicks.");
  expect((await moves(page)).slice(-2).map((move) => move.split(" ")[0])).toEqual(["flag", "chord"]);
});

test("a long game is kept whole through moves, an undo and a reload", async ({ page }) => {
  const flags = Array.from({ length: 1998 }, (_, index) => ({ move: "flag r1c1", ms: index + 1 }));
  const replay = { version: 1, ...JSON.parse(LAYOUT), moves: [{ move: "open r2c2", ms: 0 }, ...flags] };
  await page.goto("./icon.svg");
  await page.evaluate((saved) => localStorage.setItem("mine-hint.game", saved), JSON.stringify({ replay, ms: 2000 }));
  await page.goto("./#play");
  await expect(page.locator("#mines-left")).toHaveText("2");
  for (const [act, left, count] of [
    [() => click(page, 1, 1, "right"), "1", 2000],
    [() => click(page, 1, 1, "right"), "2", 2001],
    [() => page.reload(), "2", 2001],
    [() => press(page, "Undo"), "1", 2000],
    [() => press(page, "Undo"), "2", 1999],
  ]) {
    await act();
    await expect(page.locator("#mines-left")).toHaveText(left);
    expect(await moves(page)).toEqual(["open r2c2", ...Array(count - 1).fill("flag r1c1")]);
  }
});
