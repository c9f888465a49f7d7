// Draws the part of a scene that lies in a window, with rulers along its top and its left.

import { pen } from "../dom.js";
import { palette } from "./palette.js";
import { key, sizeOf } from "./scene.js";
import { Square } from "./shapes.js";

/** @import { Cell, Lit } from "../engine/types.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Mark, Scene } from "./scene.js" */

/** The width of a ruler, in pixels. */
export const RULER = 22;
/** The least side of a cell on which a digit can be read, a percentage, and that with its sign. */
const LEAST_FOR_DIGIT = 8;
const LEAST_FOR_PERCENT = 15;
const LEAST_FOR_SIGN = 28;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Scene} scene
 * @param {{ side: number, left: number, top: number, width: number, height: number, scale: number }} window
 *   A cell's side, how far the board is scrolled, the window's size, and the canvas's pixels to each of those.
 */
export function paint(canvas, scene, { side, left, top, width, height, scale }) {
  const [context, colours, size] = [pen(canvas), palette(), sizeOf(scene.tiles)];
  if (canvas.width !== Math.round(width * scale)) canvas.width = Math.round(width * scale);
  if (canvas.height !== Math.round(height * scale)) canvas.height = Math.round(height * scale);
  context.setTransform(scale, 0, 0, scale, 0, 0);
  Object.assign(context, { textAlign: "center", textBaseline: "middle", lineCap: "round", fillStyle: colours.ground });
  context.fillRect(0, 0, width, height);
  if (scene.backdrop) {
    const { image, placement: grid } = scene.backdrop;
    const [across, down] = [size.width * grid.cell_width, size.height * grid.cell_height];
    const target = /** @type {const} */ ([RULER - left, RULER - top, size.width * side, size.height * side]);
    context.drawImage(image, grid.left, grid.top, across, down, ...target);
  }

  const rows = within(top, height, side, size.height);
  const cols = within(left, width, side, size.width);
  for (const row of rows) {
    for (const col of cols) {
      const square = new Square(context, RULER + col * side - left, RULER + row * side - top, side);
      drawCell(square, scene, { row, col }, colours);
    }
  }

  const [west, north] = [RULER - left + 1, RULER - top + 1];
  const [east, south] = [west + size.width * side - 2, north + size.height * side - 2];
  drawOpenSides(context, scene.openSides ?? [], { west, north, east, south }, colours.outlines.doubt);

  context.fillStyle = colours.ground;
  context.fillRect(0, 0, width, RULER);
  context.fillRect(0, 0, RULER, height);
  Object.assign(context, { font: "11px system-ui, sans-serif", fillStyle: colours.soft });
  const every = side >= 18 ? 1 : side >= 6 ? 5 : 20;
  const label = (/** @type {number} */ index, /** @type {number} */ scrolled) => {
    const middle = RULER + (index + 0.5) * side - scrolled;
    return (index + 1) % every === 0 && middle > RULER ? middle : Number.NaN;
  };
  for (const col of cols) context.fillText(String(col + 1), label(col, left), RULER / 2 + 1);
  for (const row of rows) context.fillText(String(row + 1), RULER / 2 - 1, label(row, top));
}

/**
 * A dashed line along each side past which the board may go on.
 * @param {CanvasRenderingContext2D} context
 * @param {string[]} sides
 * @param {{ west: number, north: number, east: number, south: number }} edges
 * @param {string} colour
 */
function drawOpenSides(context, sides, { west, north, east, south }, colour) {
  context.save();
  Object.assign(context, { strokeStyle: colour, lineWidth: 4, lineCap: "butt" });
  context.setLineDash([9, 6]);
  context.beginPath();
  for (const side of sides) {
    context.moveTo(side === "right" ? east : west, side === "bottom" ? south : north);
    context.lineTo(side === "left" ? west : east, side === "top" ? north : south);
  }
  context.stroke();
  context.restore();
}

/**
 * Draws all of a scene, with cells as large as lets its longer side have about so many pixels.
 * @param {HTMLCanvasElement} canvas
 * @param {Scene} scene
 * @param {number} longest
 */
export function paintWhole(canvas, scene, longest) {
  const { width, height } = sizeOf(scene.tiles);
  const side = Math.max(1, Math.min(32, Math.floor(longest / 2 / Math.max(width, height))));
  const [across, down] = [RULER + width * side + 4, RULER + height * side + 4];
  paint(canvas, scene, { side, left: 0, top: 0, width: across, height: down, scale: 2 });
}

/**
 * The rows or the columns that are in view.
 * @param {number} scrolled
 * @param {number} length
 * @param {number} side
 * @param {number} count
 */
function within(scrolled, length, side, count) {
  const first = Math.max(0, Math.floor(scrolled / side));
  const end = Math.min(count, Math.ceil((scrolled + length - RULER) / side));
  return Array.from({ length: end - first }, (_, offset) => first + offset);
}

/**
 * @param {Square} square
 * @param {Scene} scene
 * @param {Cell} cell
 * @param {Palette} colours
 */
function drawCell(square, scene, cell, colours) {
  const tile = scene.tiles[cell.row]?.[cell.col] ?? ".";
  const [mark, lit] = [scene.marks?.get(key(cell)), scene.lit?.get(key(cell))];
  const outline = tile === "~" ? "doubt" : scene.outlines?.get(key(cell));
  const isPictured = scene.backdrop?.tiles[cell.row]?.[cell.col] === tile;
  // On a picture, a badge leaves the cell's own edge in view.
  const badge = isPictured ? square.inset(0.07, 0.07, 0.86) : square;
  const chance = scene.odds?.[cell.row]?.[cell.col];
  if (!isPictured) drawTile(square, tile, colours);
  if (lit) drawLit(square, lit, tile, mark, colours);
  else if (tile === "F" && mark === "mine") drawTick(square.inset(0.56, 0.56, 0.44), colours);
  else if (mark) drawMark(badge, mark, colours);
  else if (chance) drawChance(badge, chance, colours);
  if (tile === "F" && !lit && mark !== "mine" && (mark || chance)) {
    square.inset(0, 0, 0.48).fill(colours.paper);
    square.inset(0, 0, 0.48).flag(colours.hit, colours.pencil);
  }
  if (scene.lit?.size && !lit && !mark) {
    square.context.fillStyle = colours.veil;
    square.context.fillRect(square.left, square.top, square.side, square.side);
  }
  // A skin may have the very colour of the outline.
  if (outline && isPictured) square.outline(colours.pencil, 0.22);
  const isDashed = outline === "twin" || outline === "better";
  if (outline) square.outline(colours.outlines[outline], outline === "twin" ? 0.06 : 0.11, isDashed);
}

/**
 * @param {Square} square
 * @param {string} tile
 * @param {Palette} colours
 */
function drawTile(square, tile, colours) {
  square.fill(tile === "@" ? colours.hit : ".F?!~".includes(tile) ? colours.hidden : colours.open);
  const ink = colours.numbers[Number(tile)];
  if (ink && square.side < LEAST_FOR_DIGIT) square.inset(0.25, 0.25, 0.5).fill(ink);
  else if (ink || tile === "?" || tile === "~") square.text(tile, ink ?? colours.ink, 0.6);
  if (tile === "F" || tile === "!") square.flag(colours.flag, colours.ink);
  if (tile === "!") square.inset(-0.3, -0.3, 1.6).cross(colours.ink);
  if (tile === "*" || tile === "@") square.mine(tile === "@" ? colours.paper : colours.ink);
}

/**
 * @param {Square} square
 * @param {Mark} mark
 * @param {Palette} colours
 */
function drawMark(square, mark, colours) {
  square.fill(mark === "mine" ? colours.mineGround : colours[mark]);
  if (mark === "safe") square.ring(colours.paper);
  if (mark === "mine") square.cross(colours.mine);
  if (mark === "guess") square.text("?", colours.paper, 0.68);
}

/**
 * On a flag, a cross would say that it is wrong.
 * @param {Square} square
 * @param {Palette} colours
 */
function drawTick(square, colours) {
  square.fill(colours.pencil);
  square.tick(colours.paper);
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
 * A cell that a step of a proof speaks of. Its label moves to a corner if there is more to show.
 * @param {Square} square
 * @param {Lit} lit
 * @param {string} tile
 * @param {Mark | undefined} mark
 * @param {Palette} colours
 */
function drawLit(square, { label, numbers, supposed }, tile, mark, colours) {
  const [first] = numbers;
  const own = first === undefined ? colours.paper : colours.shades[first % colours.shades.length];
  const isNumber = /\d/.test(tile);
  const text = isNumber ? tile : (tile === "~" ? tile : "") + (supposed ?? "").replace("-", "–");
  square.fill((numbers.length > 1 ? colours.sharedShade : own) ?? colours.paper);
  const main = label && (text || mark) ? square.inset(0.24, 0.24, 0.76) : square;
  if (text) main.text(text, colours.pencil, 0.7);
  else if (mark) drawMark(label ? square.inset(0.36, 0.36, 0.62) : square, mark, colours);
  if (text || mark) square.inset(label.length > 1 ? 0.04 : -0.04, -0.04, 0.55).text(label, colours.pencil, 0.68);
  else square.text(label, colours.pencil, 0.44);
  if (isNumber) square.outline(supposed === "!" ? colours.outlines.fault : colours.ink, supposed === "!" ? 0.14 : 0.05);
  if (supposed === "!") square.inset(0.55, 0, 0.5).text("!", colours.hit, 1);
}
