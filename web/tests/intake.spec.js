// The ways in, and the rule that the newest answer or error is in view and the old one is gone.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import {
  click,
  expect,
  expectAccessible,
  GAME,
  give,
  open,
  PHONE,
  press,
  status,
  test,
  unfold,
  WALL,
} from "./helpers.js";

test("a bad text stays text and takes the place of the answer, which can be gone back to", async ({ page }) => {
  await open(page, WALL);
  await unfold(page, "Copy, save and paste");
  await press(page, "Paste text or a link");
  await page.getByRole("textbox").fill('{"board": "<img src=x>" oops}');
  await press(page, "Read it");
  await expect(page.getByRole("alert")).toContainText("<img src=x>");
  await expect(page.getByRole("alert").locator("img")).toHaveCount(0);
  await expect(status(page)).toBeHidden();
  await expect(page.getByRole("grid")).toBeHidden();
  await expectAccessible(page);
  await press(page, "Go back");
  await expect(status(page)).toBeVisible();
  await expect(status(page)).toContainText("5 safe");
});

test("the page takes its own link", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, `mines: 2\n${WALL}`);
  await unfold(page, "Copy, save and paste");
  await press(page, "Copy link");
  await expect(page.locator("#shared")).toHaveText("The link is copied.");
  await give(page, "other.txt", "1.");
  await expect(status(page)).toContainText("Solved");
  await page.keyboard.press("Control+v");
  await expect(status(page)).toContainText("5 safe");
  await expect(page.locator("#total")).toHaveValue("2");
});

test("several dropped files are gone through, and a folder or a file that has changed is called so", async ({
  page,
  context,
}, info) => {
  const paths = ["wall.txt", "folder", "changed.txt", "solved.txt"].map((name) => info.outputPath(name));
  mkdirSync(paths[1]);
  for (const [index, text] of [
    [0, WALL],
    [2, WALL],
    [3, "1."],
  ])
    writeFileSync(paths[index], text);
  await page.goto("./");
  const session = await context.newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", {
      type,
      x: 99,
      y: 99,
      data: { items: [], files: paths, dragOperationsMask: 1 },
    });
  }
  await expect(status(page)).toContainText("5 safe");
  await expect(page.locator("#pager")).toContainText("File 1 of 4: wall.txt");
  await press(page, "Next file");
  await expect(page.getByRole("alert")).toContainText("That is a folder");
  rmSync(paths[2]);
  await press(page, "Next file");
  await expect(page.getByRole("alert")).toContainText("changed.txt has changed or moved");
  await press(page, "Next file");
  await expect(status(page)).toContainText("Solved");
});

test.describe("with an engine that is slow or away", () => {
  test.use({ serviceWorkers: "block" });
  const ENGINE = /page-call|\.wasm/;

  test("the first screen needs none, and a file that is given meanwhile is answered", async ({ page }) => {
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    await page.route(ENGINE, (route) => held.then(() => route.continue()));
    await page.goto("./");
    await expect(page.getByRole("button", { name: "Choose a screenshot" })).toBeVisible();
    await give(page, "first.txt", GAME.join("\n"));
    await expect(page.getByText("Reading…")).toBeVisible();
    await give(page, "second.txt", WALL);
    release();
    await expect(status(page)).toContainText("5 safe, 2 new mines");
    await expect(page.getByText("Reading…")).toBeHidden();
  });

  test("a link says so, and opens on another try", async ({ page }) => {
    await page.route(ENGINE, (route) => route.fulfill({ status: 503, body: "" }));
    await open(page, WALL);
    await expect(page.getByRole("alert")).toContainText("engine");
    await page.unrouteAll();
    await page.getByRole("button", { name: "Try again" }).dblclick();
    await expect(status(page)).toContainText("5 safe");
    await expect(status(page)).toBeVisible();
  });
});

test("a second press of Yes does not answer the question that comes next", async ({ page }) => {
  const unsure = { cropped: ["left"], mayBeWhole: true, count: { mines_left: 2 }, doubts: [{ row: 0, col: 8 }] };
  const draft = { board: [".........", "....1....", "........."], trustFlags: false, ...unsure };
  await page.goto("./");
  await page.evaluate((draft) => history.replaceState({ draft }, "", "#board=1"), draft);
  await page.reload();
  await expect(status(page)).toContainText("Is this the whole board?");
  await page.getByRole("button", { name: "Yes" }).evaluate((yes) => [yes.click(), yes.click()]);
  await expect(status(page)).toContainText("Does the game have 2 mines in all?");
  await click(page, 1, 2, "right");
  await expect(page.getByLabel("Counter")).toHaveValue("1");
  await expect(page.locator("#total")).toHaveValue("");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a new answer or an error is in view, however far the sheet was scrolled", async ({ page }) => {
    await open(page, WALL);
    const scrollAway = () => page.locator("#hint .panel").evaluate((panel) => panel.scrollTo(0, 9999));
    await unfold(page, "Odds and settings");
    await expect(page.getByRole("table")).toBeVisible();
    for (const [text, shown] of [
      [GAME.join("\n"), page.getByRole("heading", { name: "Tap here" })],
      [".1\n12", page.getByRole("alert").getByRole("heading")],
      ["hello", page.getByRole("heading", { name: "There is no board" })],
    ]) {
      await scrollAway();
      await give(page, "next.txt", text);
      await expect(shown).toBeInViewport({ ratio: 1 });
    }
  });

  test("the camera's button asks for a photo, which is read", async ({ page }) => {
    await page.goto("./");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Take a photo of a board")]);
    expect(await chooser.element().getAttribute("capture")).toBe("environment");
    await chooser.setFiles("page/samples/screenshot.png");
    await expect(status(page)).toContainText("5 safe");
  });
});
