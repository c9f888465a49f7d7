import { readFileSync } from "node:fs";
import {
  click,
  cursor,
  expect,
  expectAccessible,
  GAME,
  give,
  LATER,
  open,
  press,
  screenshotOf,
  test,
  WALL,
} from "./helpers.js";

const status = (page) => page.locator("#hint-status");

test("it opens on an example that is already answered", async ({ page }) => {
  await page.goto("./");
  await expect(status(page)).toContainText(/\d safe \(○\)/);
  await expect(page.getByRole("table")).toContainText("r5c");
  await expectAccessible(page);
});

test("a link opens its position, and a cell is explained step by step", async ({ page }) => {
  await open(page, GAME.join("\n"));
  await expect(status(page)).toContainText("safe");
  await press(page, "Show me why");
  const lesson = page.getByRole("group", { name: "Explanation" });
  await expect(lesson).toContainText("1 of 2");
  await press(page, "Next step");
  await expect(lesson).toContainText("The 1-2-1 pattern");
  await expectAccessible(page);
  await click(page, 9, 9);
  await expect(lesson).toContainText("r9c9 cannot be known");
  await expect(cursor(page)).toHaveAccessibleName(/would be a mine/);
  await expect(page.getByRole("row", { name: /r9c9/ }).last()).toContainText("yours");
});

test("the keyboard reads the marks and the odds, and edits only in the editor", async ({ page }) => {
  await open(page, "mines: 1\n..\n11");
  await expect(status(page)).toContainText("you have to guess");
  await page.getByLabel("Show odds").first().check();
  await cursor(page).focus();
  await page.keyboard.press("ArrowRight");
  await expect(cursor(page)).toHaveAccessibleName(/^r1c2: hidden.*50% risk/);
  for (const key of ["0", "Backspace", "1"]) await page.keyboard.press(key);
  await page.keyboard.press("f");
  await expect(cursor(page)).toHaveAccessibleName(/^r1c2: flag/);
  expect(decodeURIComponent(page.url())).toContain("mines: 1\n.F\n11");
  await press(page, "Edit board");
  await cursor(page).focus();
  await page.keyboard.press("1");
  await expect(status(page)).toContainText("Solved");
  await page.keyboard.press("Control+z");
  await expect(status(page)).toContainText("you have to guess");
});

test("an impossible board lights up the number at fault and is mended", async ({ page }) => {
  await open(page, ".1\n12");
  await click(page, 2, 2);
  await press(page, "Cancel");
  await expect(cursor(page)).toHaveAccessibleName("r2c2: 2, at fault");
  await expectAccessible(page);
  await press(page, "Make r2c2 a 1");
  await expect(status(page)).toContainText("1 mine");
});

test("a board is made in the editor, and back and reload lose nothing", async ({ page }) => {
  await open(page, WALL);
  await expect(status(page)).toContainText("5 safe");
  await give(page, "next.csv", "?,?\n1,1\n");
  await expect(status(page)).toContainText("0 safe");
  await press(page, "Edit board");
  await page.getByLabel("New board").selectOption("Expert");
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

test("no spoilers gives only nudges", async ({ page }) => {
  await open(page, WALL);
  await page.getByLabel("No spoilers").first().check();
  await expect(status(page)).toContainText("There is a safe move");
  await press(page, "Show me where");
  await expect(status(page)).toContainText("Look at the numbers");
  await expect(cursor(page)).toHaveAccessibleName("r1c1: hidden");
  await expect(page.getByRole("table")).toHaveCount(0);
  await press(page, "Show me why");
  await expect(cursor(page)).toHaveAccessibleName(/r1c1: hidden, safe/);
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
  // The second click of a double click lands on whatever has come under the pointer.
  await page.getByRole("button", { name: "8", exact: true }).dispatchEvent("click", { detail: 2, cancelable: true });
  await expectAccessible(page);
  await press(page, "1");
  await expect(status(page)).not.toContainText("covered");
  expect(decodeURIComponent(page.url())).toContain(GAME.join("\n"));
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
  await expect(status(page)).not.toContainText("5 safe (○), 7 mines (×)");
  await press(page, "Yes");
  await expect(status(page)).toContainText("5 safe (○), 7 mines (×)");
  await expect(page.getByLabel("left")).not.toBeChecked();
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
  await expect.poll(() => decodeURIComponent(page.url())).toContain(LATER[4]);
  await expect(page.getByRole("table")).toBeVisible();
  await page.keyboard.press("2");
  await expect(total).toHaveValue("12");
});

test("numbers that leave their flags out are questioned", async ({ page }) => {
  await page.goto("./");
  await give(page, "board.txt", "0F0F0\n00000\n.....");
  await expect(page.getByRole("alert")).toContainText("2 of the 2 flags are wrong");
  await press(page, "The game shows each number less its flags");
  await expect.poll(() => decodeURIComponent(page.url())).toContain("1F2F1\n11211");
});

test("the board is copied as text and saved as a picture", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, WALL);
  await expect(status(page)).toContainText("5 safe");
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

test("a bad text stays text, and the board that was there stays", async ({ page }) => {
  await open(page, WALL);
  await expect(status(page)).toContainText("5 safe");
  await press(page, "Paste text");
  await page.getByRole("textbox").fill('{"board": "<img src=x>" oops}');
  await press(page, "Read it");
  await expect(page.getByRole("alert")).toContainText("<img src=x>");
  await expect(page.locator("main img")).toHaveCount(0);
  await expect(status(page)).toContainText("5 safe");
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
  await page.goto("./");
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
  await expect(status(page)).toContainText("5 safe");
});

test("a part's address keeps the navigation in view on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 500 });
  await page.goto("./#hint");
  await expect(status(page)).toContainText("safe");
  await expect(page.getByRole("navigation")).toBeInViewport({ ratio: 1 });
});
