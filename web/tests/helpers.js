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

/** The middle of a cell of the board in view, counting from 1. */
export async function middle(page, row, col) {
  const { width: side } = await cursor(page).boundingBox();
  const { width, height } = await page.getByRole("grid").boundingBox();
  const count = async (name) => Number(await page.getByRole("grid").getAttribute(name));
  const [cols, rows] = [await count("aria-colcount"), await count("aria-rowcount")];
  return { x: width - (cols - col + 0.5) * side, y: height - (rows - row + 0.5) * side };
}

export async function click(page, row, col, button = "left") {
  await page.getByRole("grid").click({ position: await middle(page, row, col), button });
}

export async function give(page, name, contents) {
  await page.locator("input[type=file]").setInputFiles({ name, mimeType: "", buffer: Buffer.from(contents) });
}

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
