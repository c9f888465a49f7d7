import { expect, expectAccessible, GAME, gameHtml, status as hint, LATER, press, test } from "./helpers.js";

// Like a game's clock, this keeps new frames coming while the board is at rest.
const CLOCK = `<style>@keyframes tick { to { opacity: 0 } }</style>
  <i style="position: fixed; right: 0; bottom: 0; padding: 2px; background: #000; animation: tick 2s steps(2) infinite"></i>`;

async function share(page, context, html) {
  const game = await context.newPage();
  await game.setContent(html + CLOCK);
  await page.bringToFront();
  await page.goto("./#follow");
  return game;
}

test("a shared tab gets new marks after a move, and none without a board", async ({ page, context }) => {
  const game = await share(page, context, gameHtml(GAME));
  await press(page, "Share a window");
  const status = page.locator("#live-status");
  await expect(status).toContainText("Tap here");
  const before = await status.textContent();
  await expectAccessible(page);

  await game.setContent(gameHtml(LATER) + CLOCK);
  await expect.poll(async () => (await status.textContent()).replace(before, "")).toContain("Tap here");
  await game.setContent(`<title>Shared game</title><p>Nothing here${CLOCK}`);
  await expect(status).toContainText("No board is in view");

  await press(page, "Keep on top");
  await expect
    .poll(() => page.evaluate(() => documentPictureInPicture.window?.document.body.textContent))
    .toContain("No board");
  const overflow = () => {
    const { scrollHeight, clientHeight } = documentPictureInPicture.window.document.documentElement;
    return scrollHeight - clientHeight;
  };
  await game.setContent(gameHtml(GAME) + CLOCK);
  await expect
    .poll(() => page.evaluate(() => documentPictureInPicture.window.document.body.textContent))
    .toContain("No mine counter");
  await expect.poll(() => page.evaluate(overflow)).toBe(0);
  await press(page, "Stop");
  await expect(page.getByRole("button", { name: "Share a window" })).toBeVisible();
});

test("a total that was typed goes with the board to a hint, and ends with its game", async ({ page, context }) => {
  const game = await share(page, context, gameHtml(GAME));
  await press(page, "Share a window");
  const [status, total] = [page.locator("#live-status"), page.locator("#follow-total")];
  await expect(status).toContainText("No mine counter");
  await total.fill("10");
  await total.press("Enter");
  await expect(status).toContainText(/^(?!.*No mine counter).*Tap here/s);
  await press(page, "Ask about this board");
  await expect(hint(page)).toContainText("Tap here");
  await expect(page.locator("#total")).toHaveValue("10");
  await page.goBack();

  await game.setContent(gameHtml(GAME.map((row) => [...row].reverse().join(""))) + CLOCK);
  await expect(status).toContainText("No mine counter");
  await expect(total).toHaveValue("");
});

test("a browser that cannot share its screen is told so", async ({ page }) => {
  await page.addInitScript(() => delete MediaDevices.prototype.getDisplayMedia);
  await page.goto("./#follow");
  await expect(page.getByRole("alert")).toContainText("cannot share a screen");
  await expect(page.getByRole("navigation").getByRole("link")).toHaveText([
    "Hint",
    "Play",
    "Review",
    "Practice",
    "Progress",
  ]);
});

test("marks go with the next frame after a move, though a cell is animated", async ({ page, context }, info) => {
  test.skip(info.project.name === "static", "only a server's answers can be held back");
  const glow = `<style>@keyframes glow { to { background: #fff } }
    b:nth-of-type(81) { animation: glow 0.3s infinite alternate linear }</style>`;
  const game = await share(page, context, gameHtml(GAME) + glow);
  await press(page, "Share a window");
  const status = page.locator("#live-status");
  await expect(status).toContainText("Tap here");
  await page.waitForTimeout(2500);
  await expect(status).toContainText("Tap here");
  // From here on no reading comes back, so only the watching can take the marks away.
  await page.route("**/page-call", () => {});
  await page.waitForTimeout(1000);
  await expect(status).toContainText("Tap here");
  await game
    .locator("b")
    .nth(39)
    .evaluate((cell) => Object.assign(cell, { className: "", textContent: "2" }));
  await expect(status).toHaveText("…");
});

test("the page's own picture on a shared screen is not taken for a game", async ({ page, context }) => {
  const game = await share(page, context, gameHtml(GAME));
  await press(page, "Share a window");
  await expect(page.locator("#live-status")).toContainText("Tap here");
  const own = await page.locator("#live-picture").screenshot();
  await game.setContent(
    `<title>Shared game</title><img src="data:image/png;base64,${own.toString("base64")}">${CLOCK}`,
  );
  await expect(page.locator("#live-status")).toContainText("No board is in view");
});

test("a double click on Share starts one capture, which Stop ends", async ({ page, context }) => {
  await page.addInitScript(() => {
    const ask = navigator.mediaDevices.getDisplayMedia.bind(navigator.mediaDevices);
    window.captures = [];
    navigator.mediaDevices.getDisplayMedia = (wishes) => captures[captures.push(ask(wishes)) - 1];
  });
  await share(page, context, gameHtml(GAME));
  await page.getByRole("button", { name: "Share a window" }).dblclick();
  await expect(page.locator("#live-status")).toContainText("Tap here");
  await press(page, "Stop");
  expect(await page.evaluate(async () => (await Promise.all(captures)).map(({ active }) => active))).toEqual([false]);
});
