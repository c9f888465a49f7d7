import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

export { expect };

/** Fails a test in which the page throws, or asks anything of another host. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("request", (request) => {
      if (
        !request
          .url()
          .replace(/^blob:/, "")
          .startsWith(new URL(baseURL).origin)
      )
        faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const WALL = ".....\n.121.";
export const GAME = ["000000000", "110000000", ".20000111", ".311122.2", ...Array(5).fill(".........")];
export const LATER = [...GAME.slice(0, 4), "..2..2...", ...GAME.slice(5)];

export const open = (page, text) => page.goto(`./#board=${encodeURIComponent(text)}`);
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const cursor = (page) => page.getByRole("gridcell");

export const status = (page) => page.locator("#hint-status");
export const lesson = (page) => page.getByRole("group", { name: "Explanation" });
export const address = (page) => decodeURIComponent(page.url());
export const unfold = (page, name) => page.locator("summary:visible", { hasText: name }).click();
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** The width of the board's rulers. */
const RULER = 18;

/** Where the middle of a cell is on the screen, counting from 1. */
export async function middle(page, row, col) {
  const { width: side } = await cursor(page).boundingBox();
  const { x, y } = await page.getByRole("grid").boundingBox();
  return { x: x + RULER + (col - 0.5) * side, y: y + RULER + (row - 0.5) * side };
}

export async function point(page, row, col) {
  const { x, y } = await middle(page, row, col);
  await page.mouse.move(x, y);
}

export async function click(page, row, col, button = "left") {
  await point(page, row, col);
  await page.mouse.down({ button });
  await page.mouse.up({ button });
}

/** What a screen reader says of a cell, which only the cursor has. */
export async function visit(page, row, col) {
  await cursor(page).focus();
  const pages = Math.ceil(Number(await page.getByRole("grid").getAttribute("aria-rowcount")) / 10);
  const keys = ["Home", ...Array(pages).fill("PageUp"), ...Array(row - 1).fill("ArrowDown")];
  for (const key of [...keys, ...Array(col - 1).fill("ArrowRight")]) await page.keyboard.press(key);
  return cursor(page);
}

/** Real touches, each a point on the screen. One with a `time`, in seconds, does not depend on how busy the machine is. */
export async function hand(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...points) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: type === "touchEnd" ? [] : points.map(({ x, y }, id) => ({ x, y, id })),
      timestamp: points[0]?.time,
    });
  const [down, move, up] = ["touchStart", "touchMove", "touchEnd"].map((type) => send.bind(null, type));
  return { down, move, up, tap: (at) => Promise.all([down(at), up(at)]) };
}

const file = (name, contents) => ({ name, mimeType: "", buffer: Buffer.from(contents) });

export async function give(page, name, contents) {
  await page.locator("#file").setInputFiles(file(name, contents));
}

/** Starts a game on a layout, whose first click is at r2c2. */
export async function begin(page, layout = ["*...", "....", "....", "...*"]) {
  await page.goto("./");
  await give(page, "layout.json", JSON.stringify({ layout, first: { row: 1, col: 1 } }));
  await expect(page.locator("#mines-left")).toHaveText(String(layout.join("").split("*").length - 1));
}

/** The moves that the browser has kept of the latest game. */
export const moves = (page) =>
  page.evaluate(async () => {
    const { recallGame } = await import("./js/play/games.js");
    return (await recallGame()).replay.moves.map(({ move }) => move);
  });

export async function expectAccessible(page) {
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).analyze();
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect(serious.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`)).toEqual([]);
  }
}

/** A game of the tests' own, as a page. `#` is a cell under a blot. */
export function gameHtml(rows) {
  const inks = ["", "#00f", "#080", "#e00", "#008"];
  const cell = (symbol) =>
    symbol === "#"
      ? `<b class="hidden" style="background: repeating-conic-gradient(#d0d 0 25%, #0d0 0 50%) 0 0 / 9px 13px"></b>`
      : symbol === "F"
        ? `<b class="hidden"><svg viewBox="0 0 14 14"><path d="M8 1v6L2 4z" fill="#e00"/><path d="M7 6h1v4h2l2 3H3l2-3h2z"/></svg></b>`
        : symbol === "."
          ? `<b class="hidden"></b>`
          : `<b style="color: ${inks[symbol]}">${symbol.replace("0", "")}</b>`;
  return `<title>Shared game</title><style>
    body { margin: 60px; background: #fff; display: grid; align-content: start; grid-template-columns: repeat(${rows[0].length}, 36px) }
    b { box-sizing: border-box; height: 36px; background: #c0c0c0; border: 1px solid #888; text-align: center;
        font: bold 26px/34px "DejaVu Sans", sans-serif }
    .hidden { border: 4px solid; border-color: #fff #808080 #808080 #fff }
  </style>${[...rows.join("")].map(cell).join("")}`;
}

/** `clip` cuts a part out of the window, in which the board starts at 60, 60 and a cell has 36 pixels. */
export async function screenshotOf(context, rows, clip = undefined) {
  const game = await context.newPage();
  await game.setViewportSize({ width: 520, height: 460 });
  await game.setContent(gameHtml(rows));
  const picture = await game.screenshot({ clip });
  await game.close();
  return picture;
}
