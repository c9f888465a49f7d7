import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, open, PHONE, status, test, WALL } from "./helpers.js";

test.describe("in a Japanese browser on a phone", () => {
  test.use({ ...PHONE, locale: "ja-JP" });

  test("the page and the engine speak its language, and then the one that is chosen", async ({ page }) => {
    await open(page, WALL);
    for (const [code, letters] of [
      ["ja", /[ぁ-ん]/],
      ["zh", /\p{Script=Han}/u],
      ["ru", /[а-я]/],
    ]) {
      if (code !== "ja") await page.locator("#language").selectOption(code);
      await expect(page.locator("html")).toHaveAttribute("lang", code);
      await expect(status(page)).toContainText(letters);
      expect((await page.locator("body").innerText()).replace(/mine-hint|English/g, "")).not.toMatch(/[A-Za-z]{3}/);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
    await page.locator("#language").selectOption("en");
    await expect(status(page)).toContainText("5 safe");
  });
});

test("a file that the program is started with gets its answer on the page", async ({ context }) => {
  const program = process.env.MINE_HINT ?? "../target/debug/mine-hint";
  const server = spawn(program, ["serve", "--no-open", "--port", "0", "page/samples/screenshot.png"]);
  try {
    const [line] = await once(server.stdout, "data");
    const page = await context.newPage();
    await page.goto(/http\S+/.exec(String(line))[0]);
    await expect(status(page)).toContainText("safe");
  } finally {
    server.kill();
  }
});
