// Feeds a board's pointers to the recogniser, and turns what it finds into actions on cells and moves of the camera.

import { LEFT, MIDDLE, Recogniser, RIGHT } from "./recogniser.js";
import { key } from "./scene.js";

/** @import { Cell } from "../engine/types.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Point, Press } from "./recogniser.js" */

/**
 * @typedef {object} Gestures
 * @property {(cell: Cell, isTouch: boolean) => unknown} [tap] A click, a tap, Enter or Space.
 * @property {(cell: Cell) => unknown} [hold] A finger that rests, and is lifted.
 * @property {(cell: Cell, isKey: boolean) => unknown} [flag] A right click, or F.
 * @property {(cell: Cell) => unknown} [chord] The middle button, or both. A board that has this is a game's.
 * @property {() => boolean} [isDrawing] Whether a drag makes a stroke, and does not move the board.
 * @property {(cells: Cell[]) => unknown} [stroke]
 * @property {(key: string, cell: Cell) => boolean} [type] Says whether it has used the key.
 */

/**
 * @typedef {object} Feedback
 * @property {(cell: Cell | null) => void} point The mouse is over this cell.
 * @property {(press: { kind: Press, cell: Cell } | null) => void} press
 * @property {(cells: Cell[]) => void} trace The stroke so far.
 * @property {(cell: Cell) => void} settle A gesture has acted on this cell.
 */

/** How far apart the points of a stroke are tried, in pixels. */
const STROKE_STEP = 3;
/** The turn of a wheel, in pixels, that zooms by a factor of e. */
const WHEEL_ZOOM = 250;

/**
 * @param {HTMLElement} surface
 * @param {Camera} camera
 * @param {Gestures} gestures
 * @param {Feedback} feedback
 */
export function listen(surface, camera, gestures, feedback) {
  /** @type {Map<number, Cell>} */
  const stroke = new Map();
  let isTouch = false;
  /** The button that the left one stands for, by the key that was held when it went down. */
  let left = LEFT;

  /** @type {(from: Point, to: Point) => void} */
  const draw = (from, to) => {
    const steps = Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STROKE_STEP));
    for (let step = 0; step <= steps; step++) {
      const [x, y] = [from.x + ((to.x - from.x) * step) / steps, from.y + ((to.y - from.y) * step) / steps];
      const cell = camera.locate({ x, y });
      if (cell) stroke.set(key(cell), cell);
    }
    feedback.trace([...stroke.values()]);
  };

  const recogniser = new Recogniser(
    {
      press: (press) => {
        const cell = press && camera.locate(press.at);
        feedback.press(cell && { kind: press.kind, cell });
      },
      act: (kind, at) => {
        const cell = camera.locate(at);
        if (!cell) return;
        feedback.settle(cell);
        if (kind === "tap") gestures.tap?.(cell, isTouch);
        else gestures[kind]?.(cell, false);
      },
      drag: (from, to) => (gestures.isDrawing?.() ? draw(from, to) : camera.pan(to.x - from.x, to.y - from.y)),
      drop: (speed) => {
        const cells = [...stroke.values()];
        stroke.clear();
        feedback.trace([]);
        if (speed && cells.length > 0) gestures.stroke?.(cells);
        else if (speed && !gestures.isDrawing?.()) camera.glide(speed);
      },
      pinch: (from, to, ratio) => camera.zoomBy(ratio, from, to),
    },
    Boolean(gestures.chord),
  );

  /** @param {PointerEvent} event */
  const feed = (event) => {
    const at = { x: event.clientX, y: event.clientY, time: event.timeStamp };
    const isDown = event.type === "pointerdown";
    if (isDown) {
      if (camera.isScrollbar(event.target)) return;
      // A pen's barrel button is a right click.
      isTouch = event.pointerType !== "mouse" && event.button !== 2;
      left = event.ctrlKey ? RIGHT : event.shiftKey ? MIDDLE : LEFT;
      // A finger whose lifting was never reported must not turn this one into a pinch.
      if (isTouch && event.isPrimary) recogniser.cancel();
      surface.setPointerCapture(event.pointerId);
    }
    const isGliding = isDown && camera.stop();
    if (isTouch && event.pointerType !== "mouse") {
      if (isDown) recogniser.touch(event.pointerId, at, isGliding);
      else if (event.type === "pointerup") recogniser.lift(event.pointerId, at);
      else recogniser.slide(event.pointerId, at);
    } else if (event.type !== "pointermove" || (event.button >= 0 && surface.hasPointerCapture(event.pointerId))) {
      // A second button comes as a move that names it.
      recogniser.click(at, (event.buttons & ~LEFT) | (event.buttons & LEFT ? left : 0));
    } else {
      feedback.point(camera.locate(at));
      if (event.buttons === 0 && !isTouch) recogniser.cancel();
      else recogniser.moveMouse(at);
    }
  };
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"])) {
    surface.addEventListener(type, feed);
  }
  surface.addEventListener("pointercancel", () => recogniser.cancel());
  surface.addEventListener("pointerleave", () => feedback.point(null));
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
  // The browser would take the focus off the cell, or start to scroll on the middle button.
  surface.addEventListener("mousedown", (event) => camera.isScrollbar(event.target) || event.preventDefault());
  surface.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    camera.zoomBy(Math.exp(-event.deltaY / WHEEL_ZOOM), { x: event.clientX, y: event.clientY });
  });
}
