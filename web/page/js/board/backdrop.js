// Lays the player's own picture behind a board. A photograph is straightened, so that each mark lies on its cell.

/** @import { Backdrop } from "./scene.js" */
/** @typedef {{ width: number, height: number }} Size In cells. */
/** @typedef {[number, number]} Point */

/** A straightened cell has at most this many pixels a side, and the whole grid this many. */
const [LARGEST_CELL, LONGEST_SIDE] = [64, 4096];

/** @type {WeakMap<CanvasImageSource, { corners: string, canvas: HTMLCanvasElement }>} */
const straightened = new WeakMap();

/**
 * The projective map from a square of side 1 onto four corners, clockwise from the top left.
 * @param {Point[]} corners
 * @returns {(across: number, down: number) => Point}
 */
function projection(corners) {
  const [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = /** @type {[Point, Point, Point, Point]} */ (corners);
  const area = (x1 - x2) * (y3 - y2) - (y1 - y2) * (x3 - x2);
  const right = ((x0 - x2) * (y3 - y2) - (y0 - y2) * (x3 - x2)) / area;
  const below = ((x1 - x2) * (y0 - y2) - (y1 - y2) * (x0 - x2)) / area;
  return (across, down) => {
    const [first, second, last] = [1 - across - down, right * across, below * down];
    const depth = first + second + last;
    return [(first * x0 + second * x1 + last * x3) / depth, (first * y0 + second * y1 + last * y3) / depth];
  };
}

/**
 * The grid seen head on. A canvas has no perspective, but within one cell there is too little to matter.
 * @param {Backdrop} backdrop
 * @param {Size} size
 */
function straighten({ image, placement }, { width, height }) {
  const side = Math.min(LARGEST_CELL, Math.floor(LONGEST_SIDE / Math.max(width, height)));
  const canvas = Object.assign(document.createElement("canvas"), { width: side * width, height: side * height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const project = projection(placement.corners);
  for (let row = 0; row < height; row++) {
    for (let col = 0; col < width; col++) {
      const [x, y] = project(col / width, row / height);
      const [acrossX, acrossY] = project((col + 1) / width, row / height);
      const [downX, downY] = project(col / width, (row + 1) / height);
      context.save();
      context.setTransform(side, 0, 0, side, side * col, side * row);
      context.beginPath();
      context.rect(0, 0, 1, 1);
      context.clip();
      const { a, b, c, d, e, f } = new DOMMatrix([acrossX - x, acrossY - y, downX - x, downY - y, x, y]).inverse();
      context.transform(a, b, c, d, e, f);
      context.drawImage(image, 0, 0);
      context.restore();
    }
  }
  return canvas;
}

/**
 * Draws the picture so that the grid in it fills a rectangle. Every mark is drawn on that rectangle's even cells.
 * @param {CanvasRenderingContext2D} context
 * @param {Backdrop} backdrop
 * @param {Size} size
 * @param {[left: number, top: number, width: number, height: number]} target
 */
export function drawBackdrop(context, backdrop, size, target) {
  const { image, placement } = backdrop;
  const { left, top, cell_width, cell_height, corners } = placement;
  const isUpright = new Set(corners.map(([x]) => x)).size <= 2 && new Set(corners.map(([, y]) => y)).size <= 2;
  if (isUpright) {
    context.drawImage(image, left, top, size.width * cell_width, size.height * cell_height, ...target);
    return;
  }
  const known = straightened.get(image);
  const canvas = known?.corners === String(corners) ? known.canvas : straighten(backdrop, size);
  straightened.set(image, { corners: String(corners), canvas });
  context.drawImage(canvas, ...target);
}
