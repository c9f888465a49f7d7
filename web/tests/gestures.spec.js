// Real sequences of touches and of buttons. Each test ends on a move that must arrive, so that "nothing" can be trusted.

import { begin, click, cursor, expect, hand, middle, moves, PHONE, point, press, test } from "./helpers.js";

/** No cell of it is a 0, so each click opens just one. Its mines are in the odd rows and columns. */
const LARGE = Array.from({ length: 60 }, (_, row) => (row % 2 ? ".." : "*.").repeat(30));
const FIRST = "open r2c2";

const scroll = (page) =>
  page.locator("#play .scroller").evaluate(({ scrollLeft, scrollTop }) => [scrollLeft, scrollTop]);
const shifted = ({ x, y }, across, down = 0) => ({ x: x + across, y: y + down });

/** The colour near the left edge of a cell. */
async function colour(page, row, col) {
  const { x, y } = shifted(await middle(page, row, col), -20);
  return page.locator("#play .plane canvas").evaluate(
    (canvas, [x, y]) => {
      const { left, top } = canvas.getBoundingClientRect();
      return String(canvas.getContext("2d").getImageData(x - left, y - top, 1, 1).data);
    },
    [x, y],
  );
}

test.describe("a finger", () => {
  test.use(PHONE);

  test("that stops a glide opens nothing", async ({ page }) => {
    await begin(page, LARGE);
    const [finger, start] = [await hand(page), await middle(page, 9, 9)];
    for (const rest of [0, 600]) {
      const [before] = await scroll(page);
      const now = Date.now() / 1000;
      const at = (step) => ({ ...shifted(start, -40 * step, -10 * step), time: now + 0.016 * step });
      await finger.down(at(0));
      for (let step = 1; step <= 5; step++) await finger.move(at(step));
      await finger.up(at(5));
      await page.waitForFunction((left) => document.querySelector("#play .scroller").scrollLeft > left, before + 210);
      await finger.down(start);
      const stopped = await scroll(page);
      await page.waitForTimeout(rest);
      await finger.up();
      await page.waitForTimeout(200);
      expect(await scroll(page)).toEqual(stopped);
    }
    await page.locator("#play .scroller").evaluate((scroller) => scroller.scrollTo(0, 0));
    await finger.tap(await middle(page, 4, 4));
    await expect.poll(() => moves(page)).toEqual([FIRST, "open r4c4"]);
  });

  test("that nudges, or rests and then drags, only moves the board, and one that drifts still taps", async ({
    page,
  }) => {
    await begin(page, LARGE);
    const [finger, start] = [await hand(page), await middle(page, 7, 7)];
    for (const [rest, way] of [
      [0, 12],
      [600, 60],
    ]) {
      await finger.down(start);
      await page.waitForTimeout(rest);
      await finger.move(shifted(start, -way));
      await page.waitForTimeout(150);
      await finger.up();
    }
    expect((await scroll(page))[0]).toBeGreaterThanOrEqual(60);
    const edge = shifted(await middle(page, 6, 6), 14);
    await finger.down(edge);
    await finger.move(shifted(edge, 3));
    await finger.up();
    await expect.poll(() => moves(page)).toEqual([FIRST, "open r6c6"]);
  });

  test("flags by a hold, and opens by one while a tap flags", async ({ page }) => {
    await begin(page, LARGE);
    const finger = await hand(page);
    const hold = async (row, col) => {
      await finger.down(await middle(page, row, col));
      await page.waitForTimeout(600);
      await finger.up();
    };
    await hold(1, 1);
    await page.getByRole("button", { name: "Tap to flag" }).tap();
    await hold(4, 4);
    await finger.tap(await middle(page, 3, 3));
    await expect.poll(() => moves(page)).toEqual([FIRST, "flag r1c1", "open r4c4", "flag r3c3"]);
  });

  test("and another zoom about their middle, and open nothing", async ({ page }) => {
    await begin(page, LARGE);
    const [fingers, centre] = [await hand(page), await middle(page, 6, 6)];
    expect((await cursor(page).boundingBox()).width).toBe(30);
    await fingers.down(shifted(centre, -40), shifted(centre, 40));
    for (const half of [60, 70, 80]) await fingers.move(shifted(centre, -half), shifted(centre, half));
    await fingers.up();
    expect((await cursor(page).boundingBox()).width).toBeCloseTo(60, 0);
    await fingers.tap(centre);
    await expect.poll(() => moves(page)).toEqual([FIRST, "open r6c6"]);
  });

  test("that taps twice does not press what has moved under it", async ({ page }) => {
    await begin(page);
    const finger = await hand(page);
    const twice = async (name) => {
      const { x, y, width, height } = await page.getByRole("button", { name, exact: true }).boundingBox();
      const [at, start] = [{ x: x + width / 2, y: y + height / 2 }, Date.now() / 1000];
      await finger.tap({ ...at, time: start });
      await expect(page.getByRole("button", { name, exact: true })).toBeHidden();
      await finger.tap({ ...at, time: start + 0.2 });
    };
    await page.getByRole("button", { name: "Pause" }).tap();
    await twice("Go on");
    await finger.tap(await middle(page, 1, 1));
    await expect.poll(() => moves(page)).toEqual([FIRST, "open r1c1"]);
    await page.evaluate(() => {
      window.pressed = [];
      document.addEventListener("click", ({ target }) => pressed.push(target.textContent));
    });
    await twice("Retry");
    await page.waitForTimeout(500);
    await page.getByRole("button", { name: "Hints" }).tap();
    await expect.poll(() => page.evaluate(() => pressed)).toEqual(["Retry", "Hints"]);
  });
});

test.describe("a mouse", () => {
  const [left, right] = [{ button: "left" }, { button: "right" }];

  test("presses a cell down, and opens the one on which it is let go", async ({ page }) => {
    await begin(page);
    const [hidden, open] = [await colour(page, 1, 3), await colour(page, 2, 2)];
    await point(page, 1, 1);
    await page.mouse.down();
    expect(await colour(page, 1, 1)).toBe(open);
    await point(page, 1, 2);
    expect([await colour(page, 1, 1), await colour(page, 1, 2)]).toEqual([hidden, open]);
    await page.mouse.up();
    await point(page, 1, 1);
    await page.mouse.down();
    await page.mouse.move(5, 300);
    await page.mouse.up();
    await click(page, 2, 1);
    await expect.poll(() => moves(page)).toEqual([FIRST, "open r1c2", "open r2c1"]);
  });

  test("chords with the middle button or with both, and never opens a hidden cell so", async ({ page }) => {
    await begin(page, LARGE);
    await click(page, 5, 5, "middle");
    await page.mouse.down(left);
    await page.mouse.down(right);
    await page.mouse.up(right);
    await page.mouse.up(left);
    for (const [row, col] of [1, 3].flatMap((row) => [1, 3].map((col) => [row, col])))
      await click(page, row, col, "right");
    await point(page, 2, 2);
    await page.mouse.down(right);
    await page.mouse.down(left);
    await page.mouse.up(left);
    await page.mouse.up(right);
    await click(page, 3, 2, "middle");
    await expect.poll(async () => (await moves(page)).slice(5)).toEqual(["chord r2c2", "chord r3c2"]);
  });

  test("flags and slides to chord, in a click and a half", async ({ page }) => {
    await begin(page);
    await point(page, 1, 1);
    await page.mouse.down(right);
    await point(page, 2, 2);
    await page.mouse.down(left);
    await page.mouse.up(right);
    await page.mouse.up(left);
    await expect.poll(() => moves(page)).toEqual([FIRST, "flag r1c1", "chord r2c2"]);
  });

  test("points F and Space at a cell, until the arrows take over", async ({ page }) => {
    await begin(page, LARGE);
    await press(page, "Undo");
    await point(page, 3, 3);
    await page.keyboard.press("f");
    await point(page, 4, 4);
    await page.keyboard.press("Space");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Space");
    await expect.poll(() => moves(page)).toEqual([FIRST, "flag r3c3", "open r4c4", "open r4c5"]);
  });
});
