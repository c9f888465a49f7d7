// Draws the page's own pictures again: `node tools/draw.js`, in web/. The README's picture needs `mine-hint serve`
// on its usual port, or its address as an argument.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";

/** The sample game, as it stood before its first needless guess. */
const SAMPLE = ["0000001..", "0000012..", "000001F..", "2210012..", "FF31212..", ...Array(4).fill(".........")];
const INKS = ["", "#1437d6", "#12782a", "#d41a1a"];
/** The segments of each digit that is used, and where each segment lies. */
const DIGITS = { 0: "abcdef", 2: "abdeg", 7: "abc", 9: "abcdfg" };
const SEGMENTS = {
  a: [4, 0, 14, 4],
  b: [18, 4, 4, 14],
  c: [18, 22, 4, 14],
  d: [4, 36, 14, 4],
  e: [0, 22, 4, 14],
  f: [0, 4, 4, 14],
  g: [4, 18, 14, 4],
};

const rect = ([x, y, width, height], fill) => `<path d="M${x} ${y}h${width}v${height}h${-width}z" fill="${fill}"/>`;

function display(number, left) {
  const lit = [...number].flatMap((digit, place) =>
    [...DIGITS[digit]].map((name) => {
      const [x, y, ...size] = SEGMENTS[name];
      return rect([left + 6 + 28 * place + x, 23 + y, ...size], "#ff3b30");
    }),
  );
  return rect([left, 17, 90, 52], "#16181d") + lit.join("");
}

function cell(symbol) {
  const hidden = `${rect([0, 0, 40, 40], "#7f8793")}<path d="M0 0h40L0 40z" fill="#fff"/>${rect([4, 4, 32, 32], "#c4c9d1")}`;
  if (symbol === ".") return hidden;
  if (symbol === "F") return `${hidden}<path d="M23 8v14L9 15z" fill="#e01b1b"/><path d="M20 20h3v7h4l3 5H11l3-5h6z"/>`;
  const digit = `<text x="20.5" y="31" fill="${INKS[symbol]}">${symbol.replace("0", "")}</text>`;
  return rect([0, 0, 40, 40], "#8d949f") + rect([1, 1, 39, 39], "#d3d7dd") + digit;
}

function screenshot() {
  const cells = SAMPLE.flatMap((symbols, row) =>
    [...symbols].map(
      (symbol, col) => `<g transform="translate(${24 + 40 * col} ${88 + 40 * row})">${cell(symbol)}</g>`,
    ),
  );
  return `<svg width="408" height="472" text-anchor="middle" style="font: bold 29px 'DejaVu Sans', sans-serif">
    ${rect([0, 0, 408, 472], "#b9c0ca")}${rect([20, 84, 368, 368], "#5b6472")}
    ${display("007", 20)}${display("029", 298)}${cells.join("")}</svg>`;
}

const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-lcd-text"] });
const page = await browser.newPage();

async function draw(path, width, height, markup) {
  await page.setViewportSize({ width, height });
  await page.setContent(`<body style="margin: 0; overflow: hidden">${markup}`);
  await page.screenshot({ path });
}

await draw("page/samples/screenshot.png", 408, 472, screenshot());
// A phone cuts the corners itself.
const icon = readFileSync("page/icon.svg", "utf8").replace(/ rx="\d+"/, "");
await draw("static/icons/192.png", 192, 192, icon);
// This one is only ever shown smaller, and with two colours its file is a quarter of the size.
await draw("static/icons/512.png", 512, 512, icon.replace("<svg", '<svg shape-rendering="crispEdges"'));

await page.setViewportSize({ width: 1100, height: 600 });
await page.goto(process.argv[2] ?? "http://127.0.0.1:8121/");
await page.getByRole("button", { name: "Try this sample" }).click();
await page.getByRole("button", { name: "Show me why" }).waitFor();
await page.screenshot({ path: "../docs/page.png" });
await browser.close();
