// The npm package, installed outside the checkout.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, test } from "@playwright/test";

const program = resolve(process.env.MINE_HINT ?? "../target/debug/mine-hint");
let folder;

const env = { ...process.env, FORCE_COLOR: "0" };
const run = (command, args, input) =>
  execFileSync(command, args, { cwd: folder, env, input, encoding: "utf8", maxBuffer: 1 << 28 });

function node(script, input) {
  writeFileSync(join(folder, "main.mjs"), script);
  return run(process.execPath, ["main.mjs"], input);
}

test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "mine-hint-"));
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  // web/test has just prepared it.
  const packed = run("npm", ["pack", "--ignore-scripts", "--silent", resolve("npm")]).trim();
  run("npm", ["install", "--offline", "--no-audit", "--no-fund", `./${packed}`]);
});

test.afterAll(() => rmSync(folder, { recursive: true }));

test("the example in the docs runs, and has the right types", () => {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync("../docs/bots.md", "utf8"));
  expect(node(example)).toBe("5 [ { row: 0, col: 1 }, { row: 0, col: 3 } ]\n");
  const calls = ['hint("1.", { id: 7 });', "// @ts-expect-error", 'hint("1.", { mines: "1" });'];
  writeFileSync(join(folder, "typed.ts"), example + calls.join("\n"));
  run(resolve("node_modules/.bin/tsc"), ["--strict", "--noEmit", "--module", "nodenext", "typed.ts"]);
});

test("the standard positions get the program's own answers", () => {
  const positions = readFileSync("../fixtures/positions/standard.jsonl", "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const requests = positions.map(({ board, mines }) => JSON.stringify({ board, mines, verify: false })).join("\n");
  const script = `import { readFileSync } from "node:fs"; import { ask } from "mine-hint";
    for (const line of readFileSync(0, "utf8").split("\\n")) console.log(JSON.stringify(ask(JSON.parse(line))));`;
  const answers = (text) =>
    text
      .trim()
      .split("\n")
      .map((line) => JSON.stringify(JSON.parse(line)));
  const expected = answers(run(program, ["--jsonl"], requests));
  expect(expected).toHaveLength(400);
  expect(answers(node(script, requests))).toEqual(expected);
});

test("whole games are played just as the program plays them", () => {
  const script = `import { readFileSync } from "node:fs"; import { ask } from "mine-hint";
    for (const line of readFileSync(0, "utf8").trim().split("\\n")) {
      const { layout } = JSON.parse(line);
      const board = layout.map((row) => [...row].fill("."));
      const around = (row, col) => layout.slice(Math.max(row - 1, 0), row + 2)
        .map((cells) => cells.slice(Math.max(col - 1, 0), col + 2)).join("").split("*").length - 1;
      for (let cells = [{ row: 0, col: 0 }]; cells.length && cells.every(({ row, col }) => layout[row][col] !== "*"); ) {
        for (const { row, col } of cells) board[row][col] = around(row, col);
        const request = { board: board.map((row) => row.join("")), mines: 99, verify: false };
        const { guess, forced_safe } = ask(request);
        if (guess) console.log(JSON.stringify([request, guess]));
        cells = guess ? [guess] : forced_safe;
      }
    }`;
  const lines = (text) => JSON.parse(`[${text.trim().replaceAll("\n", ",")}]`);
  const layouts = run(program, ["generate", "--json", "--level", "expert", "--seed", "3", "--count", "40"]);
  const guesses = lines(node(script, layouts));
  const answers = lines(run(program, ["--jsonl"], guesses.map(([request]) => JSON.stringify(request)).join("\n")));
  expect(guesses.length).toBeGreaterThan(80);
  expect(guesses.map(([, guess]) => guess)).toEqual(answers.map(({ guess }) => guess));
});

test("an error is thrown with its help, and a lost board is reviewed", () => {
  const script = `import { hint, review } from "mine-hint";
    try { hint(new Uint8Array([1, 2])) } catch (error) { console.log(error.name, error.kind, Boolean(error.help)) }
    console.log(review("*@.\\n221\\n000")[0].clicks[0].grade)`;
  expect(node(script)).toBe("MineHintError unreadable true\ncertain-mine\n");
});

test("other encodings and wide characters are read as the program reads them", () => {
  const rawvf = (name) =>
    Buffer.concat([
      Buffer.from("RawVF_Version: Rev5\nPlayer: "),
      Buffer.from(name),
      Buffer.from(
        "\nWidth: 3\nHeight: 2\nMines: 1\nBoard:\n*00\n000\nEvents:\n0.00 lc 3 2 (40 24)\n0.00 lr 3 2 (40 24)\n",
      ),
    ]);
  const script = `import { readFileSync } from "node:fs"; import { hint, review } from "mine-hint";
    const file = readFileSync(0);
    console.log(file.includes("RawVF") ? review(file)[0].player : hint(file).board.join(" "))`;
  const read = (form) => node(script, readFileSync(`../fixtures/forms/${form}.txt`));
  expect(["powershell-utf16", "full-width"].map(read)).toEqual([read("plain"), read("plain")]);
  for (const [bytes, name] of [
    [[0x8a, 0x69, 0x6d, 0x6f, 0x6e], "Šimon"],
    [[0xc9, 0xa8, 0xc0, 0xd7], "扫雷"],
  ]) {
    expect(JSON.parse(run(program, ["review", "--json"], rawvf(bytes))).player).toBe(name);
    expect(node(script, rawvf(bytes))).toBe(`${name}\n`);
  }
});

test("a browser loads it", async ({ page }) => {
  await page.route("**/*", (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill(pathname === "/" ? { contentType: "text/html", body: "" } : { path: join(folder, pathname) });
  });
  await page.goto("/");
  const status = await page.evaluate(
    async () => (await import("/node_modules/mine-hint/browser.js")).hint("1.").status,
  );
  expect(status).toBe("solved");
});
