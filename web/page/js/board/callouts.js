// The labels that point at a cell, such as "Tap here". Each goes where it covers the least that matters.

import { palette } from "./palette.js";
import { cellAt, key } from "./scene.js";
import { Square } from "./shapes.js";

/** @import { Cell } from "../engine/types.js" */
/** @import { Scene } from "./scene.js" */

/** @typedef {{ left: number, top: number, width: number, height: number }} Box */

const HEIGHT = 24;
const POINT = 7;
const FONT = "bold 14px system-ui, sans-serif";

/** What it costs to cover a pixel of a cell that the words speak of, of one with a mark, and of a number or a flag. */
const COSTS = { named: 50, marked: 3, telling: 2 };

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Scene} scene
 * @param {{ west: number, north: number, side: number }} grid Where the board's first cell is, and its size.
 * @param {Box} seen The part of the board that is in view.
 * @param {{ width: number, height: number }} window The room for the labels, which may reach past the board.
 */
export function drawCallouts(context, scene, { west, north, side }, seen, window) {
  const colours = palette();
  const squareOf = (/** @type {Cell} */ { row, col }) =>
    new Square(context, west + col * side, north + row * side, side);
  /** @type {Box[]} */
  const taken = [];
  for (const { cell, label, mark } of scene.callouts ?? []) {
    const square = squareOf(cell);
    const [x, y] = [square.left + side / 2, square.top + side / 2];
    if (overlap({ left: x, top: y, width: 1, height: 1 }, seen) === 0) continue;
    const colour = mark ? colours.leads[mark] : colours.pencil;
    square.inset(-0.06, -0.06, 1.12).outline(colours.paper, 5 / side);
    square.inset(-0.06, -0.06, 1.12).outline(colour, 2.5 / side);
    Object.assign(context, { font: FONT, textAlign: "center", textBaseline: "middle" });
    const boxes = places(square, context.measureText(label).width + 18, window);
    const costs = boxes.map((box) => cost(box, scene, cell, squareOf, taken));
    const box = boxes[costs.indexOf(Math.min(...costs))];
    // The ring alone is better than a label over the very number that the reason names.
    if (!box || hidesALitCell(box, scene, squareOf)) continue;
    taken.push(box);
    drawBubble(context, box, { x, y }, colour, colours.paper);
    context.fillStyle = colours.paper;
    context.fillText(label, box.left + box.width / 2, box.top + HEIGHT / 2 + 1);
  }
}

/**
 * Under a cell, over it and beside it, as far as the window allows.
 * @param {Square} square
 * @param {number} width
 * @param {{ width: number, height: number }} window
 * @returns {Box[]}
 */
function places({ left, top, side }, width, window) {
  const middle = left + side / 2;
  const lefts = [middle - width / 2, middle - 2 * POINT, middle + 2 * POINT - width].map((start) =>
    Math.max(1, Math.min(start, window.width - width - 1)),
  );
  const level = Math.max(1, Math.min(top + (side - HEIGHT) / 2, window.height - HEIGHT - 1));
  const boxes = [
    ...lefts.flatMap((left) => [top + side + POINT, top - POINT - HEIGHT].map((top) => ({ left, top }))),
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
  let sum = taken.reduce((all, other) => all + 2 * COSTS.named * overlap(box, other), 0);
  for (let row = around.row - reach; row <= around.row + reach; row++) {
    for (let col = around.col - reach; col <= around.col + reach; col++) {
      const [place, { left, top, side }] = [key({ row, col }), squareOf({ row, col })];
      const isFlagBeside = scene.tiles[row]?.[col] === "F" && Math.hypot(row - around.row, col - around.col) < 2;
      const isNamed =
        isFlagBeside ||
        scene.lit?.has(place) ||
        scene.outlines?.has(place) ||
        scene.callouts?.some(({ cell }) => key(cell) === place);
      const isTelling = /[^.0]/.test(scene.tiles[row]?.[col] ?? "");
      const weight = isNamed ? COSTS.named : scene.marks?.has(place) ? COSTS.marked : isTelling ? COSTS.telling : 0;
      sum += weight * overlap(box, { left, top, width: side, height: side });
    }
  }
  return sum;
}

/** @type {(box: Box, scene: Scene, squareOf: (cell: Cell) => Square) => boolean} */
const hidesALitCell = (box, { lit }, squareOf) =>
  [...(lit?.keys() ?? [])].some((place) => {
    const { left, top, side } = squareOf(cellAt(place));
    return 3 * overlap(box, { left, top, width: side, height: side }) > side ** 2;
  });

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
