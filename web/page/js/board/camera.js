// Which part of a board is in view, and how large. A plane of the board's size scrolls under a canvas that stays.

import { make } from "../dom.js";
import { keep, recall } from "../storage.js";
import { RULER } from "./paint.js";

/** @import { Cell } from "../engine/types.js" */
/** @import { Point } from "./recogniser.js" */

/** Sides of a cell, in pixels: the limits of the zoom, and what a proof needs. */
const SMALLEST = 3;
const LARGEST = 80;
const LARGEST_UNASKED = 60;
const READABLE = 30;
/** Cells shrink to this share of their least side, if the board then needs no scrolling. */
const SQUEEZE = 0.7;
/** A glide loses speed by a factor of e in this time, and ends below this speed in pixels a millisecond. */
const FRICTION_MS = 325;
const SLOWEST = 0.06;
/** A finger that is on its way to stop a glide may land just after its end. */
const REACTION_MS = 200;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

export class Camera {
  size = { width: 0, height: 0 };
  side = READABLE;
  /** @type {number | null} The side that the player chose, if any. */
  #zoom = null;
  /** The side that the proof in view needs. */
  #reading = 0;
  /** @type {[left: number, top: number] | null} Where to scroll to once the board is in view. */
  #pending = null;
  #glide = { frame: 0, lastMoved: -Infinity };
  #host;
  #plane;
  #scroller;
  #least;
  #redraw;

  /**
   * @param {HTMLElement} host The room that there is. Its id is what the view is kept under, for this tab.
   * @param {HTMLElement} plane
   * @param {number} least The side below which the board scrolls rather than shrinks.
   * @param {() => void} redraw It must call {@link frame}.
   */
  constructor(host, plane, least, redraw) {
    this.#host = host;
    this.#plane = plane;
    this.#least = least;
    this.#redraw = redraw;
    this.#scroller = make("div", { class: "scroller" }, plane);
    host.prepend(this.#scroller);
    this.#scroller.addEventListener("scroll", () => {
      redraw();
      this.#remember();
    });
    new ResizeObserver(() => requestAnimationFrame(redraw)).observe(host);
  }

  /**
   * Turns to a board of another size. The first after a reload is shown as it was left.
   * @param {{ width: number, height: number }} size
   */
  turnTo(size) {
    const kept = this.size.width === 0 ? Object(recall(this.#host.id, "sessionStorage")) : {};
    const isSame = kept.width === size.width && kept.height === size.height;
    this.size = size;
    this.#zoom = isSame ? kept.zoom : null;
    this.#pending = isSame ? kept.scroll : [0, 0];
  }

  /** Lays the plane out, and gives the window on it. Null while the board is not on the page. */
  frame() {
    if (this.#host.clientWidth === 0 || this.size.width === 0) return null;
    const scroller = this.#scroller;
    const fitting = this.#fitting(this.size);
    this.side = Math.max(this.#zoom ?? (fitting >= SQUEEZE * this.#least ? fitting : this.#least), this.#reading);
    const [across, down] = [RULER + this.size.width * this.side, RULER + this.size.height * this.side];
    Object.assign(this.#plane.style, { width: `${Math.ceil(across)}px`, height: `${Math.ceil(down)}px` });
    // Firefox makes room for a scrollbar only if it is told that there will be one.
    scroller.style.overflowY = down > this.#host.clientHeight ? "scroll" : "auto";
    if (this.#pending) scroller.scrollTo(...this.#pending);
    this.#pending = null;
    const { scrollLeft: left, scrollTop: top, clientWidth: width, clientHeight: height } = scroller;
    return { side: this.side, left, top, width, height, scale: devicePixelRatio };
  }

  /** The size of the host, and where in it the window lies. */
  get room() {
    const { offsetLeft: left, offsetTop: top } = this.#scroller;
    return { left, top, width: this.#host.clientWidth, height: this.#host.clientHeight };
  }

  /** @param {EventTarget | null} target */
  isScrollbar(target) {
    return target === this.#scroller;
  }

  /**
   * @param {Point} point On the screen.
   * @returns {Cell | null}
   */
  locate({ x, y }) {
    const [plane, window] = [this.#plane.getBoundingClientRect(), this.#scroller.getBoundingClientRect()];
    const row = Math.floor((y - plane.top - RULER) / this.side);
    const col = Math.floor((x - plane.left - RULER) / this.side);
    const isInView = x >= window.left + RULER && x < window.right && y >= window.top + RULER && y < window.bottom;
    return isInView && row < this.size.height && col < this.size.width ? { row, col } : null;
  }

  /**
   * Moves the board with a finger, and says whether it could.
   * @param {number} across
   * @param {number} down
   */
  pan(across, down) {
    const { scrollLeft, scrollTop } = this.#scroller;
    this.#scroller.scrollBy(-across, -down);
    return scrollLeft !== this.#scroller.scrollLeft || scrollTop !== this.#scroller.scrollTop;
  }

  /** @param {Point} speed */
  glide({ x, y }) {
    const start = performance.now();
    let before = 1;
    const step = () => {
      const share = Math.exp((start - performance.now()) / FRICTION_MS);
      const way = (before - share) * FRICTION_MS;
      const length = Math.hypot(x, y);
      if (length * share < SLOWEST) return;
      if (length * way >= 2) {
        if (!this.pan(x * way, y * way)) return;
        before = share;
        this.#glide.lastMoved = performance.now();
      }
      this.#glide.frame = requestAnimationFrame(step);
    };
    step();
  }

  /** Stops a glide, and says whether there was one. */
  stop() {
    cancelAnimationFrame(this.#glide.frame);
    const wasGliding = performance.now() - this.#glide.lastMoved < REACTION_MS;
    this.#glide.lastMoved = -Infinity;
    return wasGliding;
  }

  /**
   * Zooms so that what was at one point of the screen comes to another.
   * @param {number} ratio
   * @param {Point} [from]
   * @param {Point} [to]
   */
  zoomBy(ratio, from = this.#middle(), to = from) {
    const [before, side] = [this.#plane.getBoundingClientRect(), this.side];
    const smallest = clamp(this.#fitting(this.size) / 2, SMALLEST, READABLE);
    this.#zoom = clamp(side * ratio, smallest, LARGEST);
    this.#reading = 0;
    this.frame();
    const [after, scale] = [this.#plane.getBoundingClientRect(), this.side / side];
    this.pan(
      to.x - (after.left + RULER + (from.x - before.left - RULER) * scale),
      to.y - (after.top + RULER + (from.y - before.top - RULER) * scale),
    );
    this.#redraw();
    this.#remember();
  }

  fit() {
    this.zoomBy(this.#fitting(this.size) / this.side);
  }

  /**
   * Scrolls some cells into view, unless they are.
   * @param {Cell[]} cells The first is shown if not all can be.
   * @param {boolean} isProof Whether to zoom in on them, until {@link stopReading}.
   */
  reveal(cells, isProof) {
    const [first] = cells;
    if (!first) return;
    /** @type {(axis: keyof Cell, count: number) => [start: number, end: number]} With a cell to spare on each side. */
    const span = (axis, count) => [
      Math.max(0, cells.reduce((least, cell) => Math.min(least, cell[axis]), count) - 1),
      Math.min(count, cells.reduce((most, cell) => Math.max(most, cell[axis]), 0) + 2),
    ];
    const [cols, rows] = [span("col", this.size.width), span("row", this.size.height)];
    const extent = { width: cols[1] - cols[0], height: rows[1] - rows[0] };
    const isReadable = this.#fitting(this.size) >= SQUEEZE * READABLE;
    if (isProof && !isReadable) this.#reading = Math.min(READABLE, this.#fitting(extent));
    const window = this.frame();
    if (!window) return;
    /** @type {(span: [number, number], place: number, now: number, room: number) => number} */
    const scrolled = ([from, to], place, now, room) => {
      const [start, end] = [from * this.side, to * this.side];
      if (start >= now - 1 && end <= now + room + 1) return now;
      return (end - start > room ? (place + 0.5) * this.side : (start + end) / 2) - room / 2;
    };
    this.stop();
    this.#scroller.scrollTo(
      scrolled(cols, first.col, window.left, window.width - RULER),
      scrolled(rows, first.row, window.top, window.height - RULER),
    );
    this.#redraw();
  }

  stopReading() {
    this.#reading = 0;
  }

  /**
   * The side at which so many cells are all in view.
   * @param {{ width: number, height: number }} size
   */
  #fitting({ width, height }) {
    const [across, down] = [this.#host.clientWidth - RULER - 1, this.#host.clientHeight - RULER - 1];
    const side = Math.min(across / width, down / height, LARGEST_UNASKED);
    return Math.floor(side * devicePixelRatio) / devicePixelRatio;
  }

  #middle() {
    const { left, top, width, height } = this.#scroller.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  }

  #remember() {
    if (this.#reading > 0 || this.#host.clientWidth === 0) return;
    const scroll = [this.#scroller.scrollLeft, this.#scroller.scrollTop];
    keep(this.#host.id, { ...this.size, zoom: this.#zoom, scroll }, "sessionStorage");
  }
}
