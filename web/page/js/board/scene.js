// What is drawn on a board, and how to say it in words.

/** @import { Answer, Cell, Lesson, Lit, Placement } from "../engine/types.js" */

/** @typedef {"safe" | "mine" | "guess"} Mark */
/** @typedef {"doubt" | "fault" | "click" | "better" | "twin"} Outline */

/**
 * @typedef {object} Overlay What the assistant adds to a board. Its maps go by {@link key}.
 * @property {Map<number, Mark>} [marks]
 * @property {(number | null)[][] | null} [odds]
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
  ".": "hidden",
  0: "empty",
  "~": "covered or unclear",
  F: "flag",
  "?": "question mark",
  "*": "mine",
  "@": "the mine that was hit",
  "!": "wrong flag",
  safe: "safe",
  mine: "certainly a mine",
  guess: "the best guess",
  doubt: "in doubt",
  fault: "at fault",
  click: "your click",
  better: "the better move",
  twin: "in a 50/50",
};
const SUPPOSED = { M: "would be a mine", "-": "would be clear", "!": "could not be met" };

/** @param {Cell} cell */
export const key = ({ row, col }) => row * 1024 + col;

/** @param {Cell} cell */
export const cellName = ({ row, col }) => `r${row + 1}c${col + 1}`;

/** @param {string[]} tiles */
export const sizeOf = (tiles) => ({ width: tiles[0]?.length ?? 0, height: tiles.length });

/** @param {string} symbol */
export const symbolName = (symbol) => WORDS[symbol] ?? symbol;

/**
 * A chance in whole percent, without the sign. Only certainty may read as 0 or 100.
 * @param {number} chance
 */
export function wholePercent(chance) {
  const whole = Math.round(100 * chance);
  return whole < 1 ? "<1" : whole > 99 ? ">99" : String(whole);
}

/**
 * @template {string} Value
 * @param {[Cell[] | undefined, Value][]} groups A later one wins.
 * @returns {Map<number, Value>}
 */
export function byCell(...groups) {
  return new Map(groups.flatMap(([cells = [], value]) => cells.map((cell) => [key(cell), value])));
}

/**
 * @param {Answer} answer
 * @param {boolean} withOdds
 * @returns {Overlay}
 */
export function answerOverlay({ forced_safe, forced_mines, guess, mine_probability, fifty_fifties }, withOdds) {
  return {
    marks: byCell([forced_safe, "safe"], [forced_mines, "mine"], [guess ? [guess] : [], "guess"]),
    odds: withOdds ? mine_probability : null,
    outlines: byCell([fifty_fifties?.flat(), "twin"]),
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
 * The chance of a mine on a cell that has no proved mark.
 * @param {Scene} scene
 * @param {Cell} cell
 */
export function chanceAt({ marks, odds }, cell) {
  const mark = marks?.get(key(cell));
  return mark === "safe" || mark === "mine" ? null : (odds?.[cell.row]?.[cell.col] ?? null);
}

/**
 * All that a cell shows, in words.
 * @param {Scene} scene
 * @param {Cell} cell
 */
export function describe(scene, cell) {
  const [chance, lit] = [chanceAt(scene, cell), scene.lit?.get(key(cell))];
  const shown = [scene.tiles[cell.row]?.[cell.col], scene.marks?.get(key(cell)), scene.outlines?.get(key(cell))];
  const words = [
    ...shown.map((what) => what && symbolName(what)),
    chance !== null && `${wholePercent(chance)}% risk`,
    lit && (lit.label ? `labelled ${lit.label}` : "lit"),
    lit?.supposed && SUPPOSED[lit.supposed],
  ];
  return `${cellName(cell)}: ${words.filter(Boolean).join(", ")}`;
}
