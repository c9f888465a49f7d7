// What is drawn on a board, and how to say it in words.

import { say } from "../words.js";

/** @import { Cell, Lesson, Lit, Marks, Placement } from "../engine/types.js" */

/** @typedef {"safe" | "mine" | "guess"} Mark */
/** @typedef {"doubt" | "fault" | "click" | "better" | "twin"} Outline */

/**
 * @typedef {object} Overlay What the assistant adds to a board. Its maps go by {@link key}.
 * @property {Map<number, Mark>} [marks]
 * @property {Marks["odds"] | null} [odds]
 * @property {Map<number, Outline>} [outlines]
 * @property {Map<number, Lit>} [lit]
 */

/**
 * @typedef {object} Backdrop The player's own picture.
 * @property {ImageBitmap | HTMLCanvasElement} image
 * @property {Placement} placement
 * @property {string[]} tiles As they were read. A cell that has been changed since is drawn over the picture.
 */

/**
 * The tiles are the plain form, with ~ for an unseen cell, ? for a question mark, and *, @ and ! as on a lost board.
 * @typedef {Overlay & { tiles: string[], openSides?: string[], backdrop?: Backdrop | null }} Scene
 */

/** @type {Record<string, string>} */
const WORDS = {
  ".": say("TileHidden"),
  0: say("TileEmpty"),
  "~": say("TileUnseen"),
  F: say("TileFlag"),
  "?": say("TileQuestion"),
  "*": say("TileMine"),
  "@": say("TileHit"),
  "!": say("TileWrongFlag"),
  safe: say("MarkSafe"),
  mine: say("MarkMine"),
  guess: say("MarkGuess"),
  doubt: say("OutlineDoubt"),
  fault: say("OutlineFault"),
  click: say("OutlineClick"),
  better: say("OutlineBetter"),
  twin: say("OutlineTwin"),
};
/** @type {Record<string, string>} */
const SUPPOSED = { M: say("SupposedMine"), "-": say("SupposedClear"), "!": say("SupposedBroken") };

/** @param {Cell} cell */
export const key = ({ row, col }) => row * 1024 + col;

/** @param {Cell} cell */
export const cellName = ({ row, col }) => `r${row + 1}c${col + 1}`;

/** @param {string[]} tiles */
export const sizeOf = (tiles) => ({ width: tiles[0]?.length ?? 0, height: tiles.length });

/**
 * @template {string} Value
 * @param {[Cell[] | undefined, Value][]} groups A later one wins.
 * @returns {Map<number, Value>}
 */
export function byCell(...groups) {
  return new Map(groups.flatMap(([cells = [], value]) => cells.map((cell) => [key(cell), value])));
}

/**
 * @param {Marks | null | undefined} marks
 * @param {boolean} withOdds
 * @returns {Overlay}
 */
export function marksOverlay(marks, withOdds) {
  if (!marks) return {};
  const { safe, mines, guess, twins, odds } = marks;
  return {
    marks: byCell([safe, "safe"], [mines, "mine"], [guess ? [guess] : [], "guess"]),
    odds: withOdds ? odds : null,
    outlines: byCell([twins, "twin"]),
  };
}

/**
 * One slide, over what the earlier ones proved.
 * @param {Lesson} lesson
 * @param {number} index
 * @returns {Overlay}
 */
export function slideOverlay({ slides }, index) {
  const shown = slides.slice(0, index + 1);
  return {
    marks: byCell([shown.flatMap((slide) => slide.safe), "safe"], [shown.flatMap((slide) => slide.mines), "mine"]),
    lit: new Map(slides[index]?.lit.map((lit) => [key(lit), lit])),
  };
}

/**
 * All that a cell shows, in words.
 * @param {Scene} scene
 * @param {Cell} cell
 */
export function describe(scene, cell) {
  const [chance, lit] = [scene.odds?.[cell.row]?.[cell.col], scene.lit?.get(key(cell))];
  const shown = [scene.tiles[cell.row]?.[cell.col], scene.marks?.get(key(cell)), scene.outlines?.get(key(cell))];
  const words = [
    ...shown.map((what) => what && (WORDS[what] ?? what)),
    chance && say("CellRisk", { percent: chance[0] }),
    lit && (lit.label ? say("CellLabelled", { label: lit.label }) : say("CellLit")),
    lit?.supposed && SUPPOSED[lit.supposed],
  ];
  return say("CellDescription", { cell: cellName(cell), words: words.filter(Boolean).join(", ") });
}
