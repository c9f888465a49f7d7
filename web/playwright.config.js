// Most tests run against both pages: the served one, and the static one under a sub-path.

import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const program = process.env.MINE_HINT ?? "../target/debug/mine-hint";
const chromium = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const [served, hosted] = ["http://127.0.0.1:8471/", "http://127.0.0.1:8472/dist/"];

export default defineConfig({
  testDir: "tests",
  forbidOnly: true,
  reporter: "list",
  workers: 1,
  // The limits only keep a failure from hanging.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: { executablePath: chromium, args: ["--auto-select-tab-capture-source-by-title=Shared game"] },
  },
  projects: [
    { name: "served", use: { baseURL: served }, testIgnore: /(app|firefox|package|size)\.spec/ },
    // These never depend on which engine answers.
    { name: "static", use: { baseURL: hosted }, testIgnore: /(editor|gestures|layout)\.spec/ },
  ],
  webServer: [
    { command: `${program} serve --no-open --port 8471`, url: served },
    { command: "sirv . --dev --quiet --host 127.0.0.1 --port 8472", url: hosted },
  ],
});
