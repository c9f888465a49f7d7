// A button often brings something else under the finger. The second tap of a double tap must not press that.

import { distance } from "./board/recogniser.js";

const DOUBLE_MS = 450;
/** How far apart the two may land, in pixels. */
const REACH = { mouse: 4, finger: 40 };

export function guardAgainstDoubleTaps() {
  /** @type {{ x: number, y: number, time: number, target: Element } | null} */
  let first = null;
  let isSecond = false;
  const swallow = (/** @type {Event} */ event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener(
    "pointerdown",
    (event) => {
      const [{ x, y, target }, reach] = [event, event.pointerType === "mouse" ? REACH.mouse : REACH.finger];
      const isClose = first && event.timeStamp - first.time < DOUBLE_MS && distance(first, { x, y }) <= reach;
      // Whatever has not moved may be pressed as quickly as anyone likes.
      const hasMoved = first && !first.target.contains(document.elementFromPoint(first.x, first.y));
      isSecond = Boolean(isClose && hasMoved && target !== first?.target);
      if (isSecond) swallow(event);
    },
    { capture: true },
  );
  addEventListener(
    "click",
    (event) => {
      const target = event.target instanceof Element && event.target.closest("button, a, summary");
      // A key or a screen reader has no count of clicks.
      if (event.detail === 0) return;
      if (isSecond) swallow(event);
      else first = target ? { x: event.x, y: event.y, time: event.timeStamp, target } : null;
    },
    { capture: true },
  );
}
