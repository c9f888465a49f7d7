import { expect, expectAccessible, GAME, gameHtml, LATER, press, test } from "./helpers.js";

// Like a game's clock, this keeps new frames coming while the board is at rest.
const CLOCK = `<style>@keyframes tick { to { opacity: 0 } }</style>
  <i style="position: fixed; right: 0; bottom: 0; padding: 2px; background: #000; animation: tick 2s steps(2) infinite"></i>`;

test("a shared tab gets new marks after a move, and none without a board", async ({ page, context }) => {
  const game = await context.newPage();
  await game.setContent(gameHtml(GAME) + CLOCK);
  await page.bringToFront();
  await page.goto("./#follow");
  await press(page, "Share a window");
  const status = page.locator("#live-status");
  await expect(status).toContainText("safe (○)");
  const before = await status.textContent();
  await expectAccessible(page);

  await game.setContent(gameHtml(LATER) + CLOCK);
  await expect.poll(async () => (await status.textContent()).replace(before, "")).toContain("safe (○)");
  await game.setContent(`<title>Shared game</title><p>Nothing here${CLOCK}`);
  await expect(status).toContainText("No board is in view");

  await press(page, "Keep on top");
  await expect
    .poll(() => page.evaluate(() => documentPictureInPicture.window?.document.body.textContent))
    .toContain("No board");
  await press(page, "Stop");
  await expect(page.getByRole("button", { name: "Share a window" })).toBeVisible();
});

test("a total that was typed ends with its game", async ({ page, context }) => {
  const game = await context.newPage();
  await game.setContent(gameHtml(GAME) + CLOCK);
  await page.bringToFront();
  await page.goto("./#follow");
  await press(page, "Share a window");
  const [status, total] = [page.locator("#live-status"), page.locator("#follow-total")];
  await expect(status).toContainText("No mine counter");
  await total.fill("10");
  await total.press("Enter");
  await expect(status).toContainText(/^(?!.*No mine counter).*safe \(○\)/s);

  await game.setContent(gameHtml(GAME.map((row) => [...row].reverse().join(""))) + CLOCK);
  await expect(status).toContainText("No mine counter");
  await expect(total).toHaveValue("");
});

test("a browser that cannot share its screen is told so", async ({ page }) => {
  await page.addInitScript(() => delete MediaDevices.prototype.getDisplayMedia);
  await page.goto("./#follow");
  await expect(page.getByRole("alert")).toContainText("cannot share a screen");
});
