// Draws one cell: its tile, and what the assistant adds to it.

import { HUES } from "./palette.js";
import { key } from "./scene.js";

/** @import { Cell } from "../engine/types.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Lit, Mark, Scene } from "./scene.js" */
/** @import { Square } from "./shapes.js" */

/** The least side of a cell on which a digit can be read, a percentage or a colour's sign, and a percent sign. */
const LEAST_FOR_DIGIT = 8;
const LEAST_FOR_PERCENT = 15;
const LEAST_FOR_SIGN = 28;

/**
 * @param {Square} square
 * @param {Scene} scene
 * @param {Cell} cell
 * @param {Palette} colours
 */
export function drawCell(square, scene, cell, colours) {
  const [tile, place] = [scene.tiles[cell.row]?.[cell.col] ?? ".", key(cell)];
  const [mark, lit, chance] = [scene.marks?.get(place), scene.lit?.get(place), scene.odds?.[cell.row]?.[cell.col]];
  const outline = tile === "~" ? "doubt" : scene.outlines?.get(place);
  if (".?".includes(tile) && isPressed(scene, cell)) return square.fill(colours.open);
  const isPictured = scene.backdrop?.tiles[cell.row]?.[cell.col] === tile;
  // On a picture, a badge leaves the cell's own edge in view.
  const badge = isPictured ? square.inset(0.07, 0.07, 0.86) : square;
  const isLead = Boolean(scene.callouts?.some((callout) => key(callout.cell) === place)) || Boolean(lit);
  // On a flag, a cross would say that it is wrong.
  const shown = tile === "F" && mark === "mine" ? undefined : mark;
  if (!isPictured) drawTile(square, tile, colours);
  if (lit?.hue || lit?.supposed) drawLit(square, lit, tile, shown, colours);
  else if (shown && tile !== "@") drawMark(badge, shown, isLead, colours);
  else if (chance) drawChance(badge, chance, colours);
  if (tile === "F" && (shown || chance || lit?.hue || lit?.supposed)) {
    square.inset(0, 0, 0.48).fill(colours.paper);
    square.inset(0, 0, 0.48).flag(colours.hit, colours.pencil);
  }
  if (scene.isProof && !lit) square.cover(colours.veil);
  const isThin = outline === "twin" || outline === "unproven";
  // A skin may have the very colour of the outline.
  if (outline && isPictured) square.outline(isThin ? colours.paper : colours.pencil, isThin ? 0.1 : 0.22);
  if (outline) square.outline(colours.outlines[outline], isThin ? 0.06 : 0.11, isThin);
}

/**
 * A press goes down on its own cell, and for a chord or on a number on those around it too.
 * @param {Scene} scene
 * @param {Cell} cell
 */
function isPressed({ hand, tiles }, { row, col }) {
  if (!hand?.press || hand.press.kind === "hold") return false;
  const { kind, cell } = hand.press;
  const reach = kind === "chord" || /[1-8]/.test(tiles[cell.row]?.[cell.col] ?? "") ? 1 : 0;
  return Math.abs(row - cell.row) <= reach && Math.abs(col - cell.col) <= reach;
}

/**
 * @param {Square} square
 * @param {string} tile
 * @param {Palette} colours
 */
function drawTile(square, tile, colours) {
  if (".F?!~".includes(tile)) square.raise(colours.hidden, colours.hiddenEdge);
  else square.fill(tile === "@" ? colours.hit : colours.open);
  const ink = colours.numbers[Number(tile)];
  if (ink && square.side < LEAST_FOR_DIGIT) square.inset(0.25, 0.25, 0.5).fill(ink);
  else if (ink || tile === "?" || tile === "~") square.text(tile, ink ?? colours.ink, square.side < 20 ? 0.8 : 0.6);
  if (tile === "F" || tile === "!") square.flag(colours.flag, colours.ink);
  if (tile === "!") square.inset(-0.3, -0.3, 1.6).cross(colours.ink);
  if (tile === "*" || tile === "@") square.mine(tile === "@" ? colours.paper : colours.ink);
}

/**
 * @param {Square} square
 * @param {Mark} mark
 * @param {boolean} isLead Whether it is the one that is spoken of. The others are paler.
 * @param {Palette} colours
 */
function drawMark(square, mark, isLead, colours) {
  const [ground, ink] = isLead ? [colours.leads[mark], colours.paper] : colours.marks[mark];
  square.fill(ground);
  if (mark === "safe") square.ring(ink);
  if (mark === "mine") square.cross(ink);
  if (mark === "guess") square.text("?", ink, 0.68);
}

/**
 * @param {Square} square
 * @param {[percent: string, shade: number]} chance
 * @param {Palette} colours
 */
function drawChance(square, [percent, shade], colours) {
  square.fill(colours.heat[shade] ?? colours.paper);
  const [sign, height] = square.side >= LEAST_FOR_SIGN ? ["%", 0.35] : ["", 0.48];
  if (square.side >= LEAST_FOR_PERCENT) square.text(percent + sign, colours.pencil, height, "normal");
}

/**
 * A cell that a sentence speaks of, in the colour that it names and with that colour's sign.
 * @param {Square} square
 * @param {Lit} lit
 * @param {string} tile
 * @param {Mark | undefined} mark
 * @param {Palette} colours
 */
function drawLit(square, { hue, holds, supposed }, tile, mark, colours) {
  const isNumber = /\d/.test(tile);
  square.fill(hue ? HUES[hue].colour : colours.paper);
  if (isNumber || tile === "~") square.text(tile, colours.pencil, square.side < 20 ? 0.8 : 0.62);
  else if (supposed === "mine") square.mine(colours.pencil);
  else if (supposed === "clear") square.tick(colours.pencil);
  else if (mark && !holds?.startsWith("#")) drawMark(square.inset(0.16, 0.16, 0.72), mark, true, colours);
  else if (holds) square.text(holds, colours.pencil, 0.48);
  if (hue && square.side >= LEAST_FOR_PERCENT) square.inset(0.66, 0, 0.34).text(HUES[hue].sign, colours.pencil, 0.7);
  if (supposed === "broken") square.outline(colours.outlines.fault, 0.14);
  else if (supposed || isNumber) square.outline(colours.pencil, 0.05, !isNumber);
}
