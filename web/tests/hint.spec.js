import { readFileSync } from "node:fs";
import {
  address,
  click,
  cursor,
  expect,
  expectAccessible,
  GAME,
  give,
  LATER,
  lesson,
  open,
  press,
  screenshotOf,
  status,
  test,
  unfold,
  visit,
  WALL,
} from "./helpers.js";

test("the first screen says what it does, and its after is the engine's answer to its before", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByRole("heading", { name: /Minesweeper/ })).toBeInViewport();
  await expect(page.locator("button.primary:visible")).toHaveText(["Choose a screenshot"]);
  await expectAccessible(page);
  const drawn = await page
    .locator(".after use")
    .evaluateAll((marks) =>
      marks.map(({ x, y, classList }) => [y.baseVal.value + 1, x.baseVal.value + 1, classList[0]]),
    );
  await press(page, "Try this sample");
  await expect(status(page)).toContainText("numbers make the 1-2-1 pattern");
  const count = (kind) => drawn.filter((mark) => mark[2] === kind).length;
  await expect(status(page)).toContainText(`${count("safe")} safe, ${count("mine")} new mines`);
  await expect(status(page)).toContainText(`Tap here: it is safe.r${drawn[0][0]}c${drawn[0][1]}`);
  await expect(page.getByRole("table")).toHaveCount(0);
  await expectAccessible(page);
  for (const [row, col, kind] of drawn) await expect(await visit(page, row, col)).toHaveAccessibleName(RegExp(kind));
  for (const [col, number] of [1, 2, 1].entries()) {
    await expect(await visit(page, 5, 4 + col)).toHaveAccessibleName(RegExp(`: ${number}, blue`));
  }
  await page.goBack();
  await expect(page.getByRole("heading", { name: /Minesweeper/ })).toBeInViewport();
});

test("a proof lights each sentence's own cells, and Escape closes it from anywhere", async ({ page }) => {
  await open(page, WALL);
  await press(page, "Show me why");
  await expect(lesson(page)).toContainText("1 of 3");
  await expect(page.getByRole("button", { name: "Next" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(lesson(page)).toContainText("So the pink cells hold at least 1");
  await expectAccessible(page);
  await expect(await visit(page, 1, 2)).toHaveAccessibleName("r1c2: hidden, pink");
  await expect(await visit(page, 2, 2)).toHaveAccessibleName("r2c2: 1");
  await page.keyboard.press("Escape");
  await expect(lesson(page)).toBeHidden();
  await expect(status(page)).toContainText("5 safe");
  await click(page, 1, 2);
  await expect(lesson(page)).toContainText("Why r1c2 is a mine");
  await click(page, 1, 2, "right");
  await expect(lesson(page)).toBeHidden();
  await expect(status(page)).toContainText("5 safe, 1 new mine");
});

test("an undecided cell is set beside the best guess, and the odds wait until they are asked for", async ({ page }) => {
  await open(page, "mines: 2\n1..\n...\n...");
  await expect(status(page)).toContainText("The best guess has a risk of 20%");
  await click(page, 2, 2);
  await expect(status(page).getByRole("row", { name: "Risk" })).toHaveText("Risk33.3%20%");
  await expect(status(page).getByRole("row", { name: "Chance of winning" })).toContainText(/%.*%/);
  await expect(status(page)).toContainText("The best is less likely to be a mine");
  await expectAccessible(page);
  await press(page, "Why is it unknown?");
  await expect(lesson(page)).toContainText("r2c2 cannot be known");
  await expect(cursor(page)).toHaveAccessibleName(/would be a mine/);
  await press(page, "Close");
  await press(page, "Back");
  await expect(page.getByRole("table")).toHaveCount(0);
  await unfold(page, "Odds and settings");
  await page
    .getByRole("table")
    .getByRole("button", { name: /and 1 more/ })
    .last()
    .click();
  await expect(status(page).getByRole("row", { name: "Risk" })).toBeInViewport();
});

test("the keyboard reads the marks and the odds, and edits only in the editor", async ({ page }) => {
  await open(page, "mines: 1\n..\n11");
  await expect(status(page)).toContainText("You have to guess");
  await unfold(page, "Odds and settings");
  await page.getByLabel("Show odds").first().check();
  await cursor(page).focus();
  await page.keyboard.press("ArrowRight");
  await expect(cursor(page)).toHaveAccessibleName(/^r1c2: hidden.*50% risk/);
  for (const key of ["0", "Backspace", "1"]) await page.keyboard.press(key);
  await page.keyboard.press("f");
  await expect(cursor(page)).toHaveAccessibleName(/^r1c2: flag/);
  expect(address(page)).toContain("mines: 1\n.F\n11");
  await press(page, "Edit board");
  await cursor(page).focus();
  await page.keyboard.press("1");
  await expect(status(page)).toContainText("Solved");
  await page.keyboard.press("Control+z");
  await expect(status(page)).toContainText("You have to guess");
});

test("an impossible board lights up the number at fault and is mended", async ({ page }) => {
  await open(page, ".1\n12");
  await click(page, 2, 2);
  await press(page, "Cancel");
  await expect(cursor(page)).toHaveAccessibleName("r2c2: 2, at fault");
  await expectAccessible(page);
  await press(page, "Make r2c2 a 1");
  await expect(status(page)).toContainText("1 new mine");
});

test("a board is made in the editor, and back and reload lose nothing", async ({ page }) => {
  await open(page, WALL);
  await expect(status(page)).toContainText("5 safe");
  await give(page, "next.csv", "?,?\n1,1\n");
  await expect(status(page)).toContainText("You have to guess");
  await press(page, "Edit board");
  await press(page, "Expert");
  await press(page, "0");
  await click(page, 16, 30);
  await page.getByLabel("Counter").fill("90");
  await page.getByLabel("Counter").press("Enter");
  await expect(page.getByLabel("Total").first()).toHaveValue("90");
  await expectAccessible(page);
  await page.reload();
  await expect(status(page)).toContainText("3 safe");
  await expect(page.getByLabel("Counter")).toHaveValue("90");
  await page.goBack();
  await expect(status(page)).toContainText("5 safe");
});

test("no spoilers gives only nudges, which outlast a flag, and answers for a cell that is chosen", async ({ page }) => {
  await open(page, "......\n.121..");
  await unfold(page, "Odds and settings");
  await page.getByLabel("No spoilers").first().check();
  await expect(status(page)).toContainText("There is a safe move");
  await press(page, "Show me where");
  await expect(status(page)).toContainText("Look at the blue numbers");
  await expect(cursor(page)).toHaveAccessibleName("r1c1: hidden");
  await expect(page.getByRole("table")).toHaveCount(0);
  await click(page, 1, 2, "right");
  await expect(cursor(page)).toHaveAccessibleName("r1c2: flag");
  await expect(await visit(page, 2, 3)).toHaveAccessibleName("r2c3: 2, blue");
  await click(page, 1, 6);
  await expect(status(page)).toContainText("Nothing proves that one safe");
  await click(page, 1, 3);
  await expect(status(page)).toContainText("Yes: that one is safe");
  await expect(await visit(page, 1, 1)).toHaveAccessibleName("r1c1: hidden");
  await press(page, "Back");
  await press(page, "Show me the cell");
  await expect(lesson(page)).toContainText("is safe");
});

test("a pasted screenshot is read, and a covered cell stays unseen until it is mended with a tap", async ({
  page,
  context,
}) => {
  const picture = await screenshotOf(context, GAME.with(3, ".31#122.2"));
  await page.goto("./");
  await page.evaluate(
    (bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png", { type: "image/png" }));
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    },
    [...picture],
  );
  await expect(status(page)).toContainText("1 outlined cell is covered or unclear");
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(status(other)).toContainText("1 outlined cell is covered or unclear");
  await other.close();
  await page.reload();
  await expect(page.getByLabel("Show my picture")).toBeVisible();
  await click(page, 4, 4);
  await expectAccessible(page);
  await press(page, "1");
  await expect(status(page)).not.toContainText("covered");
  expect(address(page)).toContain(GAME.join("\n"));
});

test("a screenshot with no visible end gets the marks that need none, and one tap adds the rest", async ({
  page,
  context,
}) => {
  await page.goto("./");
  await give(page, "cut.png", await screenshotOf(context, GAME, { x: 60, y: 60, width: 9 * 36, height: 9 * 36 }));
  await expect(status(page)).toContainText("Is this the whole board?");
  await expect(page.getByLabel("left")).toBeChecked();
  await expectAccessible(page);
  await expect(status(page)).not.toContainText("5 safe, 7 new mines");
  await press(page, "Yes");
  await expect(status(page)).toContainText("5 safe, 7 new mines");
  await expect(page.getByLabel("left")).not.toBeChecked();
  await press(page, "Undo");
  await press(page, "No");
  await expect(status(page)).not.toContainText("Is this the whole board?");
  await expect(status(page)).toContainText("The board may go on");
  await expect(page.getByLabel("top", { exact: true })).toBeFocused();
});

test("flagging leaves the total as it is", async ({ page }) => {
  await open(page, WALL);
  await expect(status(page)).toContainText("5 safe");
  await page.getByLabel("Counter").fill("2");
  await page.getByLabel("Counter").press("Enter");
  await click(page, 1, 2, "right");
  await click(page, 1, 4, "right");
  await expect(page.getByLabel("Counter")).toHaveValue("0");
  await expect(page.locator("#total")).toHaveValue("2");
  await click(page, 1, 4, "right");
  await expect(page.getByLabel("Counter")).toHaveValue("1");
  await expect(page.locator("#total")).toHaveValue("2");
});

test("the address keeps the total, the sides and trusted flags", async ({ page, context }) => {
  await open(page, JSON.stringify({ board: ["F..", "1..", "..."], mines: 7, cropped: ["right"], trust_flags: true }));
  await expect(status(page)).toContainText("4 safe");
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(status(other)).toContainText("4 safe");
  await expect(other.locator("#total")).toHaveValue("7");
  await expect(other.getByLabel("right")).toBeChecked();
});

test("an answer that arrives leaves the typing in a box alone", async ({ page }) => {
  await open(page, `mines: 10\n${GAME.join("\n")}`);
  await expect(status(page)).toContainText("safe");
  const total = page.locator("#total");
  await total.fill("");
  await page.keyboard.press("1");
  await give(page, "board.txt", `mines: 10\n${LATER.join("\n")}`);
  await expect.poll(() => address(page)).toContain(LATER[4]);
  await expect(status(page)).toContainText("Tap here");
  await page.keyboard.press("2");
  await expect(total).toHaveValue("12");
});

test("numbers that leave their flags out are questioned", async ({ page }) => {
  await page.goto("./");
  await give(page, "board.txt", "0F0F0\n00000\n.....");
  await expect(page.getByRole("alert")).toContainText("2 of the 2 flags are wrong");
  await press(page, "The game shows each number less its flags");
  await expect.poll(() => address(page)).toContain("1F2F1\n11211");
});

test("the board is copied as text and saved as a picture", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, WALL);
  await expect(status(page)).toContainText("5 safe");
  await unfold(page, "Copy, save and paste");
  await press(page, "Copy as text");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(`${WALL}\n`);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save picture")]);
  await give(page, "next.txt", "1.");
  await expect(status(page)).toContainText("Solved");
  expect(
    readFileSync(await download.path())
      .subarray(1, 4)
      .toString(),
  ).toBe("PNG");
});

test("a late answer is dropped", async ({ page }) => {
  const lattice = Array.from({ length: 101 }, (_, row) => (row % 2 ? `${".3".repeat(50)}.` : ".".repeat(101)));
  await page.goto("./");
  await give(page, "slow.txt", lattice.join("\n"));
  await give(page, "quick.txt", WALL);
  await expect(status(page)).toContainText("5 safe");
  await expect(page.getByRole("grid")).toHaveAttribute("aria-colcount", "5");
});

test("the served page says when its server has gone, and the static one works offline", async ({
  page,
  context,
}, info) => {
  await open(page, GAME.join("\n"));
  await expect(status(page)).toContainText("safe");
  if (info.project.name === "static") await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  if (info.project.name === "static") await page.reload();
  await give(page, "board.txt", WALL);
  if (info.project.name === "served") {
    await expect(page.getByRole("alert")).toContainText("Run mine-hint serve again");
    await context.setOffline(false);
    await press(page, "Try again");
  }
  await expect(status(page)).toContainText("5 safe, 2 new mines");
});

test("undo and the history bring back an earlier screenshot with its picture", async ({ page, context }) => {
  /** The colour at the middle of the first cell, which is empty. */
  const colour = () =>
    page
      .locator("#hint .plane canvas")
      .evaluate((canvas) => String(canvas.getContext("2d").getImageData(40, 40, 1, 1).data));
  await page.goto("./");
  await give(page, "first.png", await screenshotOf(context, GAME));
  await expect.poll(colour).toBe("192,192,192,255");
  await page.locator("[data-way=screenshot]").dispatchEvent("click");
  await expect.poll(colour).toBe("211,215,221,255");
  await press(page, "Undo");
  await expect.poll(colour).toBe("192,192,192,255");
  await page.reload();
  await expect.poll(colour).toBe("192,192,192,255");
});

test("a draft and its picture that the first release kept open whole", async ({ page, context }) => {
  const placement = { left: 60, top: 60, cell_width: 36, cell_height: 36 };
  const picture = { name: "picture-1", tiles: GAME, placement };
  const draft = { board: GAME, count: { mines: 10 }, cropped: [], trustFlags: false, doubts: [], picture };
  await page.goto("./");
  await page.evaluate(
    async ([draft, bytes]) => {
      const { keepFile } = await import("./js/storage.js");
      await keepFile("picture", new File([new Uint8Array(bytes)], "picture-1"));
      history.replaceState({ draft }, "", "#board=1");
    },
    [draft, [...(await screenshotOf(context, GAME))]],
  );
  await page.reload();
  await expect(status(page)).toContainText("5 safe, 7 new mines");
  const red = (canvas) => canvas.getContext("2d").getImageData(40, 40, 1, 1).data[0];
  await expect.poll(() => page.locator("#hint .plane canvas").evaluate(red)).toBe(192);
});
