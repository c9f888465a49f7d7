// A whole screen that is shared may show this page too, whose marks must never be read as the game's.
//
// So the live picture has a frame in one rare colour, and whatever lies in such a frame is painted out.

import { pen } from "../dom.js";

const FRAME = /** @type {const} */ ([0, 214, 196]);
/** How far video may shift each part of that colour. */
const DRIFT = 28;
/** Every second pixel is looked at. A side of the frame has at least so many of those. */
const STEP = 2;
const SHORTEST = 50;
/** A frame is hollow: the colour fills no more than this share of it. */
const FULLEST = 0.15;

export const FRAME_COLOUR = `rgb(${FRAME.join(" ")})`;

/** @param {HTMLCanvasElement} still */
export function paintOutOwnPicture(still) {
  const [context, { width, height }] = [pen(still), still];
  const { data } = context.getImageData(0, 0, width, height);
  /** @type {[x: number, y: number][]} */
  const points = [];
  const [rows, cols] = [new Uint16Array(height), new Uint16Array(width)];
  const isNear = (/** @type {number} */ at, /** @type {0 | 1 | 2} */ part) =>
    Math.abs((data[at + part] ?? 0) - FRAME[part]) <= DRIFT;
  for (let y = 0; y < height; y += STEP) {
    for (let x = 0, at = 4 * y * width; x < width; x += STEP, at += 4 * STEP) {
      if (!isNear(at, 0) || !isNear(at, 1) || !isNear(at, 2)) continue;
      points.push([x, y]);
      [rows[y], cols[x]] = [(rows[y] ?? 0) + 1, (cols[x] ?? 0) + 1];
    }
  }
  const sides = points.filter(([x, y]) => Math.max(rows[y] ?? 0, cols[x] ?? 0) >= SHORTEST);
  const [left, top] = sides.reduce((least, [x, y]) => [Math.min(least[0], x), Math.min(least[1], y)], [width, height]);
  const [right, bottom] = sides.reduce((most, [x, y]) => [Math.max(most[0], x), Math.max(most[1], y)], [0, 0]);
  if (sides.length === 0 || sides.length * STEP ** 2 > FULLEST * (right - left) * (bottom - top)) return;
  context.fillStyle = "#fff";
  context.fillRect(left - STEP, top - STEP, right - left + 3 * STEP, bottom - top + 3 * STEP);
}
