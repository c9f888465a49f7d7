// One copy of the engine. It is sent the compiled module and its language first, and then calls.

import { add_language, initSync, respond } from "./engine.js";

addEventListener("message", ({ data }) => {
  if (data instanceof ArrayBuffer) return postMessage(respond(new Uint8Array(data)));
  initSync({ module: data.module });
  add_language(data.language, data.catalogue);
});
