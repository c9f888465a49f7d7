// The way to the engine on the static page: it runs as WebAssembly in workers, so thinking never freezes the page.
// `web/build` puts this file in the place of the served page's js/engine/transport.js.

import { LANGUAGE } from "../words.js";

export const ENGINE = "static";

/** @type {Map<string, Promise<WebAssembly.Module | string>>} */
const downloads = new Map();
/** @type {{ core: Worker[], whole: Worker[] }} */
const idle = { core: [], whole: [] };
/** Workers start with only what most first hints use, until a call has needed more. */
let needsRest = false;

/**
 * A module or a catalogue, which is fetched once unless that fails.
 * @param {string} name
 */
function download(name) {
  const fetched = async () => {
    const response = await fetch(new URL(name, import.meta.url));
    if (!response.ok) throw new Error(`${name} has status ${response.status}`);
    // Streaming would be a little quicker, but needs a host that knows the type of a .wasm file.
    return name.endsWith(".wasm") ? WebAssembly.compile(await response.arrayBuffer()) : response.text();
  };
  const file = downloads.get(name) ?? fetched();
  downloads.set(name, file);
  file.catch(() => downloads.delete(name));
  return file;
}

/** @param {boolean} isWhole */
async function startWorker(isWhole) {
  const [module, rest, catalogue] = await Promise.all([
    download("core.wasm"),
    isWhole && download("rest.wasm"),
    LANGUAGE === "en" ? "" : download(`${LANGUAGE}.ftl`),
  ]);
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage({ module, rest, language: LANGUAGE, catalogue });
  return worker;
}

/**
 * A call that reaches a function which the core lacks fails, and is then made again with the whole engine.
 * @param {Blob} call
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
export async function send(call, signal) {
  const isWhole = needsRest;
  try {
    return await ask(await call.arrayBuffer(), isWhole, signal);
  } catch (fault) {
    if (isWhole || !(fault instanceof WebAssembly.RuntimeError)) throw fault;
    needsRest = true;
    for (const worker of idle.core.splice(0)) worker.terminate();
    return send(call, signal);
  }
}

/**
 * @param {ArrayBuffer} bytes
 * @param {boolean} isWhole
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
async function ask(bytes, isWhole, signal) {
  const pool = isWhole ? idle.whole : idle.core;
  const worker = pool.pop() ?? (await startWorker(isWhole));
  return new Promise((resolve, reject) => {
    const fail = (/** @type {Error} */ fault) => {
      worker.terminate();
      reject(fault);
    };
    const stop = () => fail(new Error("the engine was stopped"));
    if (signal.aborted) return stop();
    signal.addEventListener("abort", stop);
    worker.onerror = stop;
    worker.onmessage = ({ data }) => {
      signal.removeEventListener("abort", stop);
      if (data === null) return fail(new WebAssembly.RuntimeError());
      pool.push(worker);
      resolve(data);
    };
    worker.postMessage(bytes, [bytes]);
  });
}
