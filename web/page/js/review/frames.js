// The board of one frame of a review.

import { byCell, key, litBy } from "../board/scene.js";

/** @import { Overlay } from "../board/scene.js" */
/** @import { Frame, ReviewView } from "../engine/types.js" */

/**
 * The board before a frame's click.
 * @param {ReviewView} review
 * @param {number} index
 */
export function tilesBefore({ start, frames }, index) {
  const own = frames[index]?.tiles;
  if (own) return own;
  const rows = start.map((row) => [...row]);
  for (const frame of frames.slice(0, index + 1)) {
    for (const [row, col, symbol] of frame.changes) rows[row]?.splice(col, 1, symbol);
  }
  return rows.map((row) => row.join(""));
}

/**
 * The click, and what there was to find instead.
 * @param {Frame} frame
 * @returns {Overlay}
 */
export function frameOverlay({ cell, best, best_is_safe, twins, lead, reason }) {
  const better = best ? [best] : [];
  return {
    marks: byCell([better, best_is_safe ? "safe" : "guess"], [lead?.mark ? [lead.cell] : [], lead?.mark ?? "safe"]),
    outlines: byCell(
      [twins, "twin"],
      [lead && best && key(lead.cell) === key(best) ? [] : better, "better"],
      [cell ? [cell] : [], "click"],
    ),
    lit: litBy(reason?.groups),
    callouts: lead ? [lead] : [],
  };
}
