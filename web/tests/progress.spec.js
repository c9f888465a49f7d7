import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { expect, expectAccessible, give, press, test, unfold } from "./helpers.js";

const DAY = 86_400_000;

/** A game on a wall whose numbers settle it. */
function game(wall, moves, days) {
  return JSON.stringify({
    version: 1,
    layout: [wall, ".....", "....."],
    moves: ["open r3c3", ...moves].map((move, index) => ({ move, ms: 2000 * index })),
    played_ms: Date.UTC(2024, 0, 1) + days * DAY,
  });
}

const LOST = game(".*.*.", ["open r1c3", "open r1c2"], 0);
const GAMES = [LOST, game("*.*..", ["open r1c2"], 1), game("..*.*", ["open r1c4"], 8)].join("\n");
const report = (page) => page.locator("#progress");

test("dropped games are kept once, summed up by week, and lead to their losses", async ({ page }) => {
  await page.goto("./#progress");
  await expect(report(page)).toContainText("There are no games yet");
  await give(page, "games.jsonl", GAMES);
  await expect(report(page)).toContainText("New games: 3.");
  await expect(report(page).getByRole("img", { name: "2024-01-01: 50%, 2024-01-08: 100%" }).first()).toBeVisible();
  await expectAccessible(page);
  await give(page, "again.json", LOST);
  await expect(report(page)).toContainText("New games: 0.");
  await give(page, "notes.txt", "My best games");
  await expect(report(page)).toContainText("notes.txt: There is no game");
  await page.reload();
  await unfold(page, "1 missed");
  await press(page, "5x3 with 2 mines: lost, 4.0 s, 2024-01-01");
  await press(page, "Show the answer");
  await expect(page.locator("#frame")).toContainText("r1c2 was certainly a mine");
});

test("an export is read by the program, and a deleted game is gone", async ({ page }) => {
  await page.goto("./#progress");
  await give(page, "games.jsonl", GAMES);
  await expect(report(page)).toContainText("Of 1 loss");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  const program = process.env.MINE_HINT ?? "../target/debug/mine-hint";
  const [input, env] = [await readFile(await download.path()), { MINE_HINT_SAVE_DIR: "off" }];
  expect(JSON.parse(execFileSync(program, ["progress", "--json", "-"], { input, env })).groups[0].games).toBe(3);
  page.on("dialog", (dialog) => dialog.accept());
  await unfold(page, "The latest games");
  await report(page).getByRole("button", { name: "Delete", exact: true }).last().click();
  await expect(report(page)).not.toContainText("Of 1 loss");
  await press(page, "Delete all");
  await expect(report(page)).toContainText("There are no games yet");
});

test("a store that is full says so", async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.goto("./#progress");
  await give(page, "games.jsonl", GAMES);
  await expect(report(page)).toContainText("would not keep these games");
});

test("a reviewed game counts, and is played back in its own time", async ({ page }) => {
  await page.goto("./#review");
  await give(page, "game.json", LOST);
  await press(page, "Play back");
  await expect(page.locator("#click")).toHaveValue("1");
  await expect(page.locator("#frame")).toBeEmpty();
  await expect(page.locator("#frame")).toContainText("a cell was safe", { timeout: 8000 });
  await page.getByRole("link", { name: "See your progress" }).filter({ visible: true }).click();
  await expect(report(page)).toContainText("Of 1 loss");
});

test("a first pass can be stopped and taken up, with the known figures on show, and another tab's changes show", async ({
  page,
}) => {
  const program = process.env.MINE_HINT ?? "../target/debug/mine-hint";
  const log = execFileSync(program, "autoplay --level beginner --seed 1 --games 400 --log -".split(" "), {
    stdio: "pipe",
  });
  await page.goto("./#progress");
  await give(page, "games.jsonl", GAMES);
  await expect(report(page)).toContainText("Of 1 loss");
  await give(page, "log.jsonl", log);
  await press(page, "Stop");
  await expect(report(page)).toContainText(/Not yet reviewed.*Of 1 loss/s);
  await press(page, "Go on");
  await expect(report(page)).toContainText("Games400");
  const other = await page.context().newPage();
  other.on("dialog", (dialog) => dialog.accept());
  await other.goto("./#progress");
  await press(other, "Delete all");
  await expect(report(other)).toContainText("There are no games yet");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(report(page)).toContainText("There are no games yet");
});
