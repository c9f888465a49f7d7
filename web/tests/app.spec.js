// The static page as an app, on a host with the habits that have broken it.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { expect, test } from "@playwright/test";
import { begin, press, status } from "./helpers.js";

const TYPES = { html: "text/html", css: "text/css", js: "text/javascript", svg: "image/svg+xml", png: "image/png" };
const PATH = "/some/path/";

/** It redirects index.html to its folder, varies on Origin, and knows no type for the engine. */
let host;
/** What is appended to the service worker, and the requests that were no GET. */
let release;
let posts;

test.use({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads from this pattern that no fixture is needed.
  baseURL: async ({}, use) => {
    [release, posts] = ["", []];
    host = createServer(async ({ url, method }, response) => {
      const name = url.slice(PATH.length).replace(/\?.*/, "") || "index.html";
      if (method !== "GET") posts.push(url);
      if (url.endsWith("index.html")) return response.writeHead(308, { location: PATH }).end();
      let body = await readFile(`dist/${name}`).catch(() => null);
      if (body && release && name === "offline.js") body = String(body).replace(/VERSION = "/, `$&${release}`);
      if (body && release && name === "index.html") body = String(body).replace("<body", `$& id="${release}"`);
      const type = TYPES[extname(name).slice(1)] ?? "application/octet-stream";
      return response.writeHead(body ? 200 : 404, { "content-type": type, vary: "Origin" }).end(body);
    });
    await new Promise((resolve) => host.listen(0, "127.0.0.1", resolve));
    await use(`http://127.0.0.1:${host.address().port}${PATH}`);
    stop();
  },
});

function stop() {
  host.close();
  host.closeAllConnections();
}

async function install(page) {
  await page.goto("./index.html");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

test("it can be installed, and then works with its host gone", async ({ page, context }) => {
  await install(page);
  const session = await context.newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  stop();
  for (const way of ["./index.html", "./?from=a-friend", "./"]) {
    await page.goto(way);
    await press(page, "Try this sample");
    await expect(status(page)).toContainText("5 safe");
  }
  const icons = JSON.parse(data).icons.filter(({ type }) => type === "image/png");
  const sizes = await page.evaluate(async (icons) => {
    const images = await Promise.all(icons.map(async ({ src }) => createImageBitmap(await (await fetch(src)).blob())));
    return images.map(({ width, height }) => `${width}x${height}`);
  }, icons);
  expect(sizes).toEqual(["192x192", "512x512"]);
});

test("a screenshot that is shared to it is answered, and never reaches the host", async ({ page }) => {
  await install(page);
  const { action, method, enctype, params } = JSON.parse(await readFile("dist/manifest.json")).share_target;
  await page.evaluate(
    ([name, form]) => {
      const input = Object.assign(document.createElement("input"), { type: "file", name });
      document.body.appendChild(Object.assign(document.createElement("form"), form, { id: "gallery" })).append(input);
    },
    [params.files[0].name, { action, method, enctype }],
  );
  await page.locator("#gallery input").setInputFiles("page/samples/screenshot.png");
  await page.locator("#gallery").evaluate((form) => form.submit());
  await expect(status(page)).toContainText("5 safe");
  expect(posts).toEqual([]);
});

test("a new version is offered, and every tab takes it with its game", async ({ page, context }) => {
  await install(page);
  await begin(page);
  const other = await context.newPage();
  await other.goto("./");
  await expect(other.getByText("A new version")).toBeHidden();
  release = "second";
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(other.getByText("A new version is ready")).toBeVisible();
  await expect(page.locator("#second")).toHaveCount(0);
  await press(page, "Update");
  for (const tab of [page, other]) await expect(tab.locator("#second")).toHaveCount(1);
  await expect(page.locator("#mines-left")).toHaveText("2");
  await expect(page.getByText("A new version")).toBeHidden();
});

test("an old browser is told what it lacks", async ({ page }) => {
  await page.addInitScript(() => {
    delete CanvasRenderingContext2D.prototype.roundRect;
    WebAssembly.validate = () => false;
  });
  await page.goto("./");
  await expect(page.locator("main")).toContainText("it lacks canvas roundRect, WebAssembly SIMD. Use Chrome");
  await expect(page.getByRole("button", { name: "Choose a screenshot" })).toBeHidden();
});
