// Sentences that point at the board, each colour's name in that colour.

import { HUES } from "../board/palette.js";
import { cellName, HUE_NAMES } from "../board/scene.js";
import { make } from "../dom.js";
import { say } from "../words.js";

/** @import { Passage } from "../engine/types.js" */

/** @param {Passage} passage */
export function passage({ runs, groups }) {
  const words = runs.map(({ text, hue }) => {
    if (!hue) return text;
    const name = make("b", { class: "hue", "data-sign": HUES[hue].sign }, text);
    name.style.background = HUES[hue].colour;
    return name;
  });
  const key = groups.map(({ hue, cells }) =>
    say("HueKey", { hue: HUE_NAMES[hue], cells: cells.map(cellName).join(", ") }),
  );
  return [make("p", { class: "passage" }, ...words), key.length > 0 && make("p", { class: "spoken" }, key.join(" "))];
}
