// The ways to mend a board: a cell in doubt, a typo, or a file that could be two boards.

import { paint, paintWhole, RULER } from "../board/paint.js";
import { byCell, cellName } from "../board/scene.js";
import { button, byId, converse, fill, find, make } from "../dom.js";
import { faultCard } from "../widgets/fault.js";
import { say } from "../words.js";
import { SYMBOLS, symbolLabel } from "./editor.js";

/** @import { Scene } from "../board/scene.js" */
/** @import { BoardAction, Cell, Fault } from "../engine/types.js" */

/**
 * Shows a cell close up, and gives the symbol that the player chooses: empty if none.
 * @param {Scene} scene
 * @param {Cell} cell
 * @param {Cell[]} alike The cells that the answer holds for, if there are several.
 */
export function askWhatItShows({ tiles, backdrop }, cell, alike) {
  const side = 60;
  const [left, top] = [Math.max(0, cell.col - 1) * side, Math.max(0, cell.row - 1) * side];
  const close = { side, left, top, width: RULER + 3 * side, height: RULER + 3 * side, scale: 1 };
  paint(find("mend-picture", HTMLCanvasElement), { tiles, backdrop, outlines: byCell([[cell], "doubt"]) }, close);
  const [name, count] = [cellName(cell), alike.length];
  byId("mend-title").textContent =
    count > 1 ? say("WhatCellsShow", { cell: name, count }) : say("WhatCellShows", { cell: name });
  fill(byId("mend-symbols"), ...SYMBOLS.map((symbol) => make("button", { value: symbol }, symbolLabel(symbol))));
  return converse(find("mend-dialog", HTMLDialogElement));
}

/**
 * @param {Fault} fault
 * @param {(action: BoardAction) => void} act
 */
export function impossibleCard(fault, act) {
  const mends = fault.mends.map(({ label, cell, tile }) => button(label, () => act({ kind: "correct", cell, tile })));
  const withoutTotal = fault.drop_total && button(fault.drop_total, () => act({ kind: "total", mines: null }));
  return faultCard(fault, null, ...mends, withoutTotal);
}

/**
 * A button for each board that a file could be.
 * @param {Fault["readings"]} readings
 * @param {(reading: number) => unknown} choose
 */
export function readingButtons(readings, choose) {
  return readings.map(({ label, rows }, index) => {
    const [choice, canvas] = [button(label, () => choose(index), { class: "reading" }), make("canvas")];
    paintWhole(canvas, { tiles: rows }, 1200);
    choice.append(canvas);
    return choice;
  });
}
