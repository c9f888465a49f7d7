import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, open, press, status, test, WALL } from "./helpers.js";

test.use({ serviceWorkers: "block" });

/** Watches the page's downloads, and gives their compressed size. */
function weigh(page) {
  const files = new Set();
  page.on("request", (request) => files.add(new URL(request.url()).pathname.replace(/\/$/, "/index.html")));
  const size = (file) => gzipSync(readFileSync(`.${file}`)).length;
  return (kind) => [...files].filter((file) => kind.test(file)).reduce((sum, file) => sum + size(file), 0);
}

test("a first hint takes under 1 MB of engine, and under 1.2 MB in all", async ({ page }) => {
  const size = weigh(page);
  await page.goto("./");
  await press(page, "Try this sample");
  await expect(status(page)).toContainText("5 safe");
  await open(page, WALL);
  await expect(status(page)).toContainText("2 new mines");
  expect(size(/\.(wasm|ftl)$/)).toBeLessThan(1_000_000);
  expect(size(/^\/dist\//)).toBeLessThan(1_200_000);
});
