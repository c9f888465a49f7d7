// Tells a browser that is too old what it lacks. This is loaded apart from the rest, which such a browser cannot parse.

import { say } from "./words.js";

/** A module with one vector instruction. */
const VECTORS = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11,
];

/** @type {Record<string, () => unknown>} */
const NEEDS = {
  "<dialog>": () => HTMLDialogElement,
  BroadcastChannel: () => BroadcastChannel,
  "canvas roundRect": () => CanvasRenderingContext2D.prototype.roundRect,
  "CSS :has()": () => CSS.supports("selector(:has(a))"),
  "CSS dvh": () => CSS.supports("height: 1dvh"),
  "ARIA reflection": () => "ariaPressed" in Element.prototype,
  // Only the static page, which has a manifest, runs the engine itself.
  "WebAssembly SIMD": () => !document.querySelector("[rel=manifest]") || WebAssembly.validate(new Uint8Array(VECTORS)),
};

export const lacking = Object.keys(NEEDS).filter((name) => {
  try {
    return !(/** @type {() => unknown} */ (NEEDS[name])());
  } catch (_) {
    return true;
  }
});

const notice = document.getElementById("unopened");
if (notice && lacking.length > 0) notice.textContent = say("OldBrowser", { features: lacking.join(", ") });
