// The way to the engine on the static page: it runs as WebAssembly in workers, so thinking never freezes the page.
// `web/build` puts this file in the place of the served page's js/engine/transport.js.

import { LANGUAGE } from "../words.js";

export const ENGINE = "static";

/** @type {Promise<[WebAssembly.Module, string]> | null} The engine, and the catalogue unless that is its own English. */
let compiled = null;
/** @type {Worker[]} */
const idle = [];

/** @param {string} name */
async function download(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name} has status ${response.status}`);
  return response;
}

async function startWorker() {
  // Streaming would be a little quicker, but needs a host that knows the type of a .wasm file.
  compiled ??= Promise.all([
    download("engine_bg.wasm").then(async (response) => WebAssembly.compile(await response.arrayBuffer())),
    LANGUAGE === "en" ? "" : download(`${LANGUAGE}.ftl`).then((response) => response.text()),
  ]);
  const [module, catalogue] = await compiled.catch((fault) => {
    compiled = null;
    throw fault;
  });
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage({ module, language: LANGUAGE, catalogue });
  return worker;
}

/**
 * @param {Blob} call
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
export async function send(call, signal) {
  const bytes = await call.arrayBuffer();
  const worker = idle.pop() ?? (await startWorker());
  return new Promise((resolve, reject) => {
    const fail = () => {
      worker.terminate();
      reject(new Error("the engine was stopped"));
    };
    if (signal.aborted) return fail();
    signal.addEventListener("abort", fail);
    worker.onerror = fail;
    worker.onmessage = ({ data }) => {
      signal.removeEventListener("abort", fail);
      idle.push(worker);
      resolve(data);
    };
    worker.postMessage(bytes, [bytes]);
  });
}
