import { address, cursor, expect, hand, middle, open, PHONE, point, press, test } from "./helpers.js";

const rows = (page) => address(page).match(/^[\d.F]+$/gm);

test("a new board takes typing as a text does", async ({ page }) => {
  await page.goto("./");
  await press(page, "Enter a board by hand");
  await press(page, "Intermediate");
  await expect(cursor(page)).toBeFocused();
  await page.keyboard.type("129");
  for (const key of ["Backspace", "1", "Enter", "f", "1", "Enter", "Enter", "2"]) await page.keyboard.press(key);
  await expect
    .poll(() =>
      rows(page)
        .slice(0, 4)
        .map((row) => row.slice(0, 3)),
    )
    .toEqual(["11.", "F1.", "...", "2.."]);
});

test("Enter after a full row stays on the next, and Backspace takes the last cell of all", async ({ page }) => {
  await open(page, "mines: 1\n...\n...");
  await press(page, "Edit board");
  await page.keyboard.type("1.1\n111");
  await expect.poll(() => rows(page)).toEqual(["1.1", "111"]);
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Backspace");
  await expect.poll(() => rows(page)).toEqual(["1.1", "1.."]);
});

test("a quick drag skips no cell, and one undo takes back the whole stroke", async ({ page }) => {
  await open(page, "mines: 1\n........\n........\n........");
  await press(page, "Edit board");
  await press(page, "0");
  await point(page, 1, 1);
  await page.mouse.down();
  await point(page, 1, 8);
  await page.mouse.up();
  await expect.poll(() => rows(page)[0]).toBe("00000000");
  await press(page, "Undo");
  await expect.poll(() => rows(page)[0]).toBe("........");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("one finger draws, and two do not", async ({ page }) => {
    await open(page, "mines: 1\n........\n........\n........");
    await press(page, "Edit board");
    await press(page, "0");
    const fingers = await hand(page);
    await fingers.down(await middle(page, 1, 1));
    await fingers.move(await middle(page, 1, 4));
    await fingers.up();
    await fingers.down(await middle(page, 3, 1));
    await fingers.move(await middle(page, 3, 3));
    await fingers.down(await middle(page, 3, 3), await middle(page, 3, 6));
    await fingers.up();
    await fingers.tap(await middle(page, 1, 8));
    await expect.poll(() => rows(page)).toEqual(["0000...0", "........", "........"]);
  });
});
