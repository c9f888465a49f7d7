// The labels that point at a cell, such as "Tap here". Each goes where it covers the least that matters.

import { key } from "./scene.js";

/** @import { Cell } from "../engine/types.js" */
/** @import { Window } from "./paint.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Square } from "./shapes.js" */

/** @typedef {{ left: number, top: number, width: number, height: number }} Box */

const HEIGHT = 24;
const POINT = 7;
const FONT = "bold 14px system-ui, sans-serif";

/**
 * @param {Scene} scene
 * @param {(cell: Cell) => Square} squareOf
 * @param {Window} window
 * @param {Palette} colours
 */
export function drawCallouts(scene, squareOf, window, colours) {
  /** @type {Box[]} */
  const taken = [];
  for (const { cell, label, mark } of scene.callouts ?? []) {
    const square = squareOf(cell);
    const { context, side } = square;
    const [x, y] = [square.left + side / 2, square.top + side / 2];
    if (x < 0 || y < 0 || x > window.width || y > window.height) continue;
    context.font = FONT;
    const boxes = places(square, context.measureText(label).width + 18, window);
    const costs = boxes.map((box) => cost(box, scene, cell, squareOf, taken));
    const box = boxes[costs.indexOf(Math.min(...costs))];
    if (!box) continue;
    taken.push(box);
    const colour = mark ? colours.leads[mark] : colours.pencil;
    square.inset(-0.06, -0.06, 1.12).outline(colours.paper, 5 / side);
    square.inset(-0.06, -0.06, 1.12).outline(colour, 2.5 / side);
    drawBubble(context, box, { x, y }, colour, colours.paper);
    context.fillStyle = colours.paper;
    context.fillText(label, box.left + box.width / 2, box.top + HEIGHT / 2 + 1);
  }
}

/**
 * Under a cell, over it and beside it, as far as the window allows.
 * @param {Square} square
 * @param {number} width
 * @param {Window} window
 * @returns {Box[]}
 */
function places({ left, top, side }, width, window) {
  const centred = Math.max(1, Math.min(left + (side - width) / 2, window.width - width - 1));
  const level = Math.max(1, Math.min(top + (side - HEIGHT) / 2, window.height - HEIGHT - 1));
  const boxes = [
    { left: centred, top: top + side + POINT },
    { left: centred, top: top - POINT - HEIGHT },
    { left: left + side + POINT, top: level },
    { left: left - POINT - width, top: level },
  ].map((corner) => ({ ...corner, width, height: HEIGHT }));
  return boxes.filter(
    (box) => box.left >= 0 && box.top >= 0 && box.left + width <= window.width && box.top + HEIGHT <= window.height,
  );
}

/** @type {(one: Box, other: Box) => number} */
const overlap = (one, other) =>
  Math.max(0, Math.min(one.left + one.width, other.left + other.width) - Math.max(one.left, other.left)) *
  Math.max(0, Math.min(one.top + one.height, other.top + other.height) - Math.max(one.top, other.top));

/**
 * @param {Box} box
 * @param {Scene} scene
 * @param {Cell} around
 * @param {(cell: Cell) => Square} squareOf
 * @param {Box[]} taken
 */
function cost(box, scene, around, squareOf, taken) {
  const reach = Math.ceil((box.width + POINT) / squareOf(around).side);
  let sum = taken.reduce((all, other) => all + 100 * overlap(box, other), 0);
  for (let row = around.row - reach; row <= around.row + reach; row++) {
    for (let col = around.col - reach; col <= around.col + reach; col++) {
      const [place, { left, top, side }] = [key({ row, col }), squareOf({ row, col })];
      const isNamed = scene.lit?.has(place) || scene.callouts?.some(({ cell }) => key(cell) === place);
      const isTelling = /[^.0]/.test(scene.tiles[row]?.[col] ?? "");
      const weight = isNamed ? 50 : scene.marks?.has(place) ? 3 : isTelling ? 2 : 0;
      sum += weight * overlap(box, { left, top, width: side, height: side });
    }
  }
  return sum;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Box} box
 * @param {{ x: number, y: number }} target
 * @param {string} colour
 * @param {string} edge
 */
function drawBubble(context, { left, top, width, height }, target, colour, edge) {
  const across = target.x < left ? -1 : target.x > left + width ? 1 : 0;
  const down = across ? 0 : target.y < top ? -1 : 1;
  const x = across ? left + (width * (across + 1)) / 2 : Math.max(left + 12, Math.min(target.x, left + width - 12));
  const y = top + (height * (down + 1)) / 2;
  const shapes = [new Path2D(), new Path2D()];
  shapes[0]?.roundRect(left, top, width, height, 7);
  shapes[1]?.moveTo(x - POINT * down - across, y - POINT * across - down);
  shapes[1]?.lineTo(x + POINT * across, y + POINT * down);
  shapes[1]?.lineTo(x + POINT * down - across, y + POINT * across - down);
  Object.assign(context, { strokeStyle: edge, lineWidth: 2, fillStyle: colour });
  for (const shape of shapes) context.stroke(shape);
  for (const shape of shapes) context.fill(shape);
}
