// Lays the player's own picture behind a board.

/** @import { Backdrop } from "./scene.js" */

/**
 * Draws the picture so that the grid in it fills a rectangle. Every mark is drawn on that rectangle's even cells.
 * @param {CanvasRenderingContext2D} context
 * @param {Backdrop} backdrop
 * @param {{ width: number, height: number }} size In cells.
 * @param {[left: number, top: number, width: number, height: number]} target
 */
export function drawBackdrop(context, { image, placement }, size, target) {
  const { left, top, cell_width, cell_height } = placement;
  context.drawImage(image, left, top, size.width * cell_width, size.height * cell_height, ...target);
}
