// Splits the engine in two for the static page, with Binaryen: core.wasm has what most first hints use, and rest.wasm
// all else. The core is the functions that some rehearsed hints run, and all those that reading a PNG or a JPEG can.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { add_language, initSync, respond } from "../wasm/pkg/engine.js";

const ENGINE = "web/wasm/pkg/engine_bg.wasm";
const [INSTRUMENTED, PROFILE, KEPT] = ["target/web/instrumented.wasm", "target/web/profile", "target/web/kept"];
const FEATURES = "bulk-memory multivalue mutable-globals nontrapping-float-to-int reference-types sign-ext simd";
/** Kept with all that they call: what reads a picture and says what is in doubt, and what that calls through pointers. */
const WANTED = [
  /mine_hint::(vision|order|words|board|engine::doubts|show::summary|page::lesson::gist)|read::picture/,
  /png::|zune_jpeg::|simd_adler32|fluent_bundle|zmij|vtable.shim|function::Fn::call|message::Message/,
];
/** Only a rehearsal adds these. */
const BEYOND = /webp|gif::|bmp|mine_hint::(solve|read::text|coach)|serde|fmt::Debug/;

/** @type {(command: string) => string} */
function binaryen(command) {
  const [tool = "", ...args] = command.split(" ");
  const features = FEATURES.split(" ").map((name) => `--enable-${name}`);
  return execFileSync(tool, [ENGINE, ...features, ...args], { encoding: "utf8", maxBuffer: 1 << 28 });
}

/** @type {(folder: string) => Buffer[]} */
const filesIn = (folder) => readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`));

/** @type {(fields: object, file?: Buffer) => { draft?: object, session?: object }} */
const call = (fields, file = Buffer.alloc(0)) =>
  JSON.parse(respond(Buffer.concat([Buffer.from(`${JSON.stringify(fields)}\n`), file])));

/** @type {object | undefined} Each board is opened as a page's first, and in the session that the one before it left. */
let session;

/** @type {(file: Buffer, lang?: string) => void} */
function hint(file, lang = "en") {
  const action = { kind: "open", name: "board", reading: null, seen: null };
  const view = call({ call: "edit", lang, action }, file);
  session = call({ call: "edit", lang, session, action }, file).session;
  const asked = { is_in_play: false, is_harder: false, goal: "win", question: { kind: "marks" } };
  if (view.draft) call({ call: "hint", lang, subject: view.draft, ...asked });
}

/** Asks for first hints as the page does, and writes down which functions ran. */
function rehearse() {
  const engine = initSync({ module: readFileSync(INSTRUMENTED) });
  for (const line of readFileSync("fixtures/positions/standard.jsonl", "utf8").trim().split("\n")) {
    const { board, mines } = JSON.parse(line);
    for (const fact of [`mines: ${mines}`, "", "cropped: top"]) hint(Buffer.from([fact, ...board].join("\n")));
    hint(Buffer.from([`mines left: ${mines}`, "unseen: ~", ...board].join("\n").replace(".", "~")));
  }
  hint(Buffer.from(".....\n.121."));
  for (const file of [readFileSync("web/page/samples/screenshot.png"), ...filesIn("web/tools/pictures")]) hint(file);
  for (const code of readdirSync("locales").filter((code) => code !== "en")) {
    add_language(code, readFileSync(`web/dist/js/engine/${code}.ftl`, "utf8"));
    hint(readFileSync("fixtures/expert.txt"), code);
  }
  const [at, pages] = [engine.memory.buffer.byteLength, 8];
  engine.memory.grow(pages);
  writeFileSync(PROFILE, new Uint8Array(engine.memory.buffer, at, Object(engine).__write_profile(at, pages << 16)));
}

/** @returns {string[]} The wanted functions, and all that they call. */
function wanted() {
  const graph = binaryen("wasm-opt --print-call-graph --quiet");
  const calls = [...graph.matchAll(/^ *"(.+)" -> "(.+)"; \/\/ call$/gm)];
  const names = [...graph.matchAll(/^ *"(.+)" \[style="filled", fillcolor="white"/gm)].map(([, name = ""]) => name);
  const isWithin = (/** @type {string} */ name) => !BEYOND.test(name);
  const found = new Set(names.filter((name) => WANTED.some((kind) => kind.test(name)) && isWithin(name)));
  for (const name of found)
    for (const [, caller, callee = ""] of calls) if (caller === name && isWithin(callee)) found.add(callee);
  return [...found];
}

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));
binaryen(`wasm-split --instrument -o ${INSTRUMENTED}`);
rehearse();
writeFileSync(KEPT, wanted().join("\n"));
const halves = "-o1 web/dist/js/engine/core.wasm -o2 web/dist/js/engine/rest.wasm";
binaryen(`wasm-split --profile ${PROFILE} --keep-funcs @${KEPT} --no-placeholders --quiet ${halves}`);
// The npm package has the whole engine, and no need of the functions' names.
binaryen(`wasm-opt --strip-debug -o ${ENGINE}`);
