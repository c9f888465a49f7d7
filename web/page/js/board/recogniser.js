// Tells a tap from a hold, a drag, a glide, a pinch and a chord. It knows points and times, and no element or cell.

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { time: number }} Moment */
/** @typedef {"tap" | "hold" | "chord"} Press What letting go would do. */

/**
 * @typedef {object} Listener
 * @property {(press: { kind: Press, at: Point } | null) => void} press
 * @property {(kind: Press | "flag", at: Point) => void} act
 * @property {(from: Point, to: Point) => void} drag
 * @property {(speed: Point | null) => void} drop Ends a drag, in pixels a millisecond. Null if it was broken off.
 * @property {(from: Point, to: Point, ratio: number) => void} pinch
 */

/** How far a press may drift, in pixels, before it is a drag. */
const SLOP = 8;
const HOLD_MS = 380;
/** A drag's speed is that of its last moments. */
const TRAIL_MS = 100;

/** The bits of `PointerEvent.buttons`. */
export const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];

/** @type {(one: Point, other: Point) => number} */
export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** @type {(one: Point, other: Point) => Point} */
const between = (one, other) => ({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });

export class Recogniser {
  /** @type {Press | "catch" | "drag" | null} A `catch` has stopped a glide: it may become a drag, but never a tap. */
  #state = null;
  /** @type {Moment[]} Where the press began, or where the drag has lately been. */
  #trail = [];
  /** @type {Map<number, Point>} */
  #fingers = new Map();
  #buttons = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #holding;
  #listener;
  #mouseSlides;

  /**
   * @param {Listener} listener
   * @param {boolean} mouseSlides Whether a pressed mouse takes its press along, as in a game, and drags nothing.
   */
  constructor(listener, mouseSlides) {
    this.#listener = listener;
    this.#mouseSlides = mouseSlides;
  }

  /**
   * @param {number} finger
   * @param {Moment} at
   * @param {boolean} isGliding
   */
  touch(finger, at, isGliding) {
    this.#fingers.set(finger, at);
    this.#breakOff();
    if (this.#fingers.size > 1) return;
    this.#begin(isGliding ? "catch" : "tap", at);
    // A hold acts only when it is let go, since a finger often rests before it drags.
    if (!isGliding) this.#holding = setTimeout(() => this.#begin("hold", at), HOLD_MS);
  }

  /**
   * @param {number} finger
   * @param {Moment} to
   */
  slide(finger, to) {
    const from = this.#fingers.get(finger);
    if (!from) return;
    this.#fingers.set(finger, to);
    const other = [...this.#fingers.values()].find((place) => place !== to);
    if (!other) return this.#move(to);
    const ratio = Math.max(SLOP, distance(to, other)) / Math.max(SLOP, distance(from, other));
    this.#listener.pinch(between(from, other), between(to, other), ratio);
  }

  /**
   * @param {number} finger
   * @param {Moment} at
   */
  lift(finger, at) {
    if (!this.#fingers.delete(finger)) return;
    // A browser may keep a short slide to itself.
    if (this.#state !== "drag") this.#move(at);
    this.#end(at, true);
  }

  /**
   * A button of the mouse has gone down or up.
   * @param {Moment} at
   * @param {number} buttons Those that are down now.
   */
  click(at, buttons) {
    const isPress = (buttons & ~this.#buttons) !== 0;
    this.#buttons = buttons;
    if (!isPress) return this.#end(at, false);
    this.#breakOff();
    if (buttons === LEFT) this.#begin("tap", at);
    else if (buttons === RIGHT) this.#listener.act("flag", at);
    else if (buttons & MIDDLE || buttons === (LEFT | RIGHT)) this.#begin("chord", at);
  }

  /** @param {Moment} to */
  moveMouse(to) {
    if (this.#buttons === 0) return;
    if (this.#state === "chord" || (this.#state === "tap" && this.#mouseSlides)) this.#begin(this.#state, to);
    else this.#move(to);
  }

  /** Forgets all that is down, and does nothing for it. */
  cancel() {
    this.#fingers.clear();
    this.#buttons = 0;
    this.#breakOff();
  }

  /**
   * @param {Press | "catch"} state
   * @param {Moment} at
   */
  #begin(state, at) {
    this.#state = state;
    this.#trail = [at];
    if (state !== "catch") this.#listener.press({ kind: state, at });
  }

  /** @param {Moment} to */
  #move(to) {
    const from = this.#trail.at(-1);
    if (!this.#state || !from) return;
    if (this.#state !== "drag") {
      if (distance(from, to) <= SLOP) return;
      this.#breakOff();
      this.#state = "drag";
    }
    this.#trail = [...this.#trail.filter(({ time }) => to.time - time <= TRAIL_MS), to];
    this.#listener.drag(from, to);
  }

  /**
   * @param {Moment} at
   * @param {boolean} mayGlide
   */
  #end(at, mayGlide) {
    const [state, [start]] = [this.#state, this.#trail];
    this.#state = null;
    this.#breakOff();
    if (!state || !start || state === "catch") return;
    if (state !== "drag") return this.#listener.act(state, start);
    const from = (mayGlide && this.#trail.find(({ time }) => at.time - time <= TRAIL_MS)) || at;
    const time = Math.max(1, at.time - from.time);
    this.#listener.drop({ x: (at.x - from.x) / time, y: (at.y - from.y) / time });
  }

  #breakOff() {
    clearTimeout(this.#holding);
    if (this.#state === "drag") this.#listener.drop(null);
    this.#state = null;
    this.#listener.press(null);
  }
}
