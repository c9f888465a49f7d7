// Draws the part of a scene that lies in a window, with rulers along its top and its left.

import { pen } from "../dom.js";
import { drawBackdrop } from "./backdrop.js";
import { drawCallouts } from "./callouts.js";
import { drawCell } from "./cells.js";
import { palette } from "./palette.js";
import { sizeOf } from "./scene.js";
import { Square } from "./shapes.js";

/** @import { Cell } from "../engine/types.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Scene } from "./scene.js" */

/**
 * A cell's side, how far the board is scrolled, the window's size, and the canvas's pixels to each of those.
 * @typedef {{ side: number, left: number, top: number, width: number, height: number, scale: number }} Window
 */

/** The width of a ruler, in pixels. */
export const RULER = 18;
/** The width of the shadow at an edge of the window past which there is more. */
const SHADOW = 14;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Scene} scene
 * @param {Window} window
 */
export function paint(canvas, scene, window) {
  const { side, left, top, width, height } = window;
  const [context, colours, size] = [clear(canvas, window), palette(), sizeOf(scene.tiles)];
  Object.assign(context, { textAlign: "center", textBaseline: "middle", lineCap: "round", fillStyle: colours.ground });
  context.fillRect(0, 0, width, height);
  const [west, north, across, down] = [RULER - left, RULER - top, size.width * side, size.height * side];
  if (scene.backdrop) drawBackdrop(context, scene.backdrop, size, [west, north, across, down]);

  const squareOf = (/** @type {Cell} */ { row, col }) =>
    new Square(context, west + col * side, north + row * side, side);
  const [rows, cols] = [within(top, height, side, size.height), within(left, width, side, size.width)];
  for (const row of rows) {
    for (const col of cols) drawCell(squareOf({ row, col }), scene, { row, col }, colours);
  }
  for (const cell of scene.hand?.stroke ?? []) squareOf(cell).outline(colours.outlines.click, 0.1);
  const press = scene.hand?.press;
  // It must show around a finger.
  if (press?.kind === "hold") squareOf(press.cell).inset(-2, -2, 5).ring(colours.flag, 0.025);
  if (scene.pointer) {
    squareOf({ col: scene.pointer[0] - 0.5, row: scene.pointer[1] - 0.5 }).ring(colours.outlines.click, 0.12);
  }

  const edges = { west: west + 1, north: north + 1, east: west + across - 1, south: north + down - 1 };
  drawOpenSides(context, scene.openSides ?? [], edges, colours.outlines.doubt);
  if (edges.east > width + 1) drawShadow(context, window, [SHADOW, 0], colours);
  if (edges.south > height + 1) drawShadow(context, window, [0, SHADOW], colours);
  drawRulers(context, window, rows, cols, colours);
}

/**
 * Draws the labels on a clear sheet that lies over the window, and may be larger.
 * @param {HTMLCanvasElement} sheet
 * @param {Scene} scene
 * @param {Window} window
 * @param {{ left: number, top: number, width: number, height: number }} room Where the window is, and the sheet's size.
 */
export function paintCallouts(sheet, scene, window, room) {
  const { side, left, top, width, height, scale } = window;
  const seen = { left: room.left + RULER, top: room.top + RULER, width: width - RULER, height: height - RULER };
  const grid = { west: seen.left - left, north: seen.top - top, side };
  // Most of a game has no label, and an empty sheet costs no memory.
  const size = scene.callouts?.length ? room : { width: 0, height: 0 };
  drawCallouts(clear(sheet, { ...size, scale }), scene, grid, seen, room);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {{ width: number, height: number, scale: number }} size
 */
function clear(canvas, { width, height, scale }) {
  const context = pen(canvas);
  if (canvas.width !== Math.round(width * scale)) canvas.width = Math.round(width * scale);
  if (canvas.height !== Math.round(height * scale)) canvas.height = Math.round(height * scale);
  context.setTransform(scale, 0, 0, scale, 0, 0);
  context.clearRect(0, 0, width, height);
  return context;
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
  const whole = { left: 0, top: 0, width: across, height: down };
  paint(canvas, scene, { ...whole, side, scale: 2 });
  drawCallouts(pen(canvas), scene, { west: RULER, north: RULER, side }, whole, whole);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Window} window
 * @param {number[]} rows
 * @param {number[]} cols
 * @param {Palette} colours
 */
function drawRulers(context, { side, left, top, width, height }, rows, cols, colours) {
  context.fillStyle = colours.ground;
  context.fillRect(0, 0, width, RULER);
  context.fillRect(0, 0, RULER, height);
  Object.assign(context, { font: "10px system-ui, sans-serif", fillStyle: colours.soft });
  const every = side >= 18 ? 1 : side >= 6 ? 5 : 20;
  const label = (/** @type {number} */ index, /** @type {number} */ scrolled) => {
    const middle = RULER + (index + 0.5) * side - scrolled;
    return (index + 1) % every === 0 && middle > RULER ? middle : Number.NaN;
  };
  for (const col of cols) context.fillText(String(col + 1), label(col, left), RULER / 2 + 1);
  for (const row of rows) context.fillText(String(row + 1), RULER / 2 - 1, label(row, top), RULER - 2);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Window} window
 * @param {[across: number, down: number]} depth
 * @param {Palette} colours
 */
function drawShadow(context, { width, height }, [across, down], colours) {
  const shadow = context.createLinearGradient(width - across, height - down, width, height);
  shadow.addColorStop(0, `${colours.pencil}00`);
  shadow.addColorStop(1, `${colours.pencil}55`);
  context.fillStyle = shadow;
  context.fillRect(0, 0, width, height);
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
