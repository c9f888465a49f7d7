// What is drawn on a board, and how to say it in words.

import { say } from "../words.js";

/** @import { Cell, Group, HintView, Hue, Lesson, Marks, Placement } from "../engine/types.js" */
/** @import { Press } from "./recogniser.js" */

/** @typedef {"safe" | "mine" | "guess"} Mark */
/** @typedef {"doubt" | "fault" | "click" | "better" | "twin" | "unproven"} Outline */
/** @typedef {{ cell: Cell, label: string, mark?: Mark | null }} Callout */
/** @typedef {{ press: { kind: Press, cell: Cell } | null, stroke: Cell[] }} Hand What a gesture is about to do. */

/**
 * A cell that a sentence speaks of. `holds` is how many mines its group has, on one of that group's cells.
 * @typedef {{ hue?: Hue, holds?: string | null, supposed?: "mine" | "clear" | "broken" }} Lit
 */

/**
 * @typedef {object} Overlay What the assistant adds to a board. Its maps go by {@link key}.
 * @property {Map<number, Mark>} [marks]
 * @property {Marks["odds"] | null} [odds]
 * @property {Map<number, Outline>} [outlines]
 * @property {Map<number, Lit>} [lit]
 * @property {Callout[]} [callouts]
 * @property {[across: number, down: number]} [pointer] Where a recording has it, in cells.
 * @property {boolean} [isProof] Whether all that is not lit is dimmed.
 */

/**
 * @typedef {object} Backdrop The player's own picture.
 * @property {ImageBitmap | HTMLCanvasElement} image
 * @property {Placement} placement
 * @property {string[]} tiles As they were read. A cell that has been changed since is drawn over the picture.
 */

/**
 * The tiles are the plain form, with ~ for an unseen cell, ? for a question mark, and *, @ and ! as on a lost board.
 * @typedef {Overlay & { tiles: string[], openSides?: string[], backdrop?: Backdrop | null, hand?: Hand }} Scene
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
  unproven: say("OutlineUnproven"),
};
const SUPPOSED = { mine: say("SupposedMine"), clear: say("SupposedClear"), broken: say("SupposedBroken") };
/** @type {Record<Hue, string>} */
export const HUE_NAMES = {
  blue: say("Blue"),
  orange: say("Orange"),
  pink: say("Pink"),
  yellow: say("Yellow"),
  purple: say("Purple"),
  turquoise: say("Turquoise"),
  brown: say("Brown"),
};

/** @param {Cell} cell */
export const key = ({ row, col }) => row * 1024 + col;

/** @param {number} place A cell's {@link key}. */
export const cellAt = (place) => ({ row: place >> 10, col: place % 1024 });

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
 * @param {Group[]} [groups]
 * @returns {Map<number, Lit>}
 */
export function litBy(groups = []) {
  const lit = groups.flatMap(({ hue, cells, holds }) =>
    cells.map((cell, place) => ({ cell, hue, holds: place === (cells.length - 1) >> 1 ? holds : null })),
  );
  return new Map(lit.map(({ cell, ...look }) => [key(cell), look]));
}

/**
 * @param {HintView | null} view
 * @param {boolean} withOdds
 * @returns {Overlay}
 */
export function answerOverlay(view, withOdds) {
  const { safe, mines, twins, unproven, odds } = view?.marks ?? {};
  const lead = view?.lead;
  return {
    marks: byCell([safe, "safe"], [mines, "mine"], [lead?.mark ? [lead.cell] : [], lead?.mark ?? "safe"]),
    odds: withOdds ? (odds ?? null) : null,
    outlines: byCell([twins, "twin"], [unproven, "unproven"]),
    lit: litBy(view?.reason?.groups),
    callouts: [lead, view?.then].flatMap((callout) => callout ?? []),
  };
}

/**
 * One slide, over what the earlier ones proved.
 * @param {Lesson} lesson
 * @param {number} index
 * @returns {Overlay}
 */
export function slideOverlay({ slides }, index) {
  const [shown, slide] = [slides.slice(0, index + 1), slides[index]];
  if (!slide) return {};
  const lit = litBy(slide.groups);
  /** @type {(cell: Cell, look: Lit) => unknown} */
  const light = (cell, look) => lit.set(key(cell), { ...lit.get(key(cell)), ...look });
  for (const cell of [...slide.known, ...slide.safe, ...slide.mines]) light(cell, {});
  for (const [cell, supposed] of slide.supposed) light(cell, { supposed });
  return {
    marks: byCell([shown.flatMap(({ safe }) => safe), "safe"], [shown.flatMap(({ mines }) => mines), "mine"]),
    lit,
    isProof: true,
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
    lit?.hue && HUE_NAMES[lit.hue],
    lit?.supposed && SUPPOSED[lit.supposed],
  ];
  return say("CellDescription", { cell: cellName(cell), words: words.filter(Boolean).join(", ") });
}
