// One copy of the engine. It is sent its modules and its language first, and then calls. It answers null to one that traps.

import { add_language, initSync, respond } from "./engine.js";

/** @param {ArrayBuffer} call */
function answer(call) {
  try {
    return respond(new Uint8Array(call));
  } catch {
    return null;
  }
}

addEventListener("message", ({ data }) => {
  if (data instanceof ArrayBuffer) return postMessage(answer(data));
  const primary = initSync({ module: data.module });
  // This fills the gaps in the core's table of functions.
  if (data.rest) new WebAssembly.Instance(data.rest, { primary: { ...primary } });
  add_language(data.language, data.catalogue);
});
