// A board on the page: it scrolls, zooms, and has a cursor for the keyboard and the screen reader.
//
// Only the part in view is drawn, and only the cell under the cursor is an element, so any size of board is smooth.

import { button, fill, make } from "../dom.js";
import { say } from "../words.js";
import { listen } from "./gestures.js";
import { paint, RULER } from "./paint.js";
import { darkScheme } from "./palette.js";
import { describe, sizeOf } from "./scene.js";

/** @import { Cell } from "../engine/types.js" */
/** @import { Gestures } from "./gestures.js" */
/** @import { Scene } from "./scene.js" */

/** Sides of a cell, in pixels: the limits of the zoom, and what the labels of a proof need. */
const SMALLEST = 4;
const LARGEST = 64;
const LARGEST_UNASKED = 46;
const READABLE = 30;
const ZOOM_STEP = 1.3;

/** @type {Record<string, [rows: number, cols: number]>} */
const MOVES = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

export class BoardView {
  /** @type {Scene} */
  scene = { tiles: ["."] };
  /** @type {Cell} */
  cursor = { row: 0, col: 0 };
  #side = READABLE;
  /** @type {number | null} The side that the user chose, if any. */
  #zoom = null;
  #isReading = false;
  #least;
  #host;
  #canvas = make("canvas", { "aria-hidden": "true" });
  #cursorRow = make("div");
  #sheet = make(
    "div",
    { class: "sheet", role: "grid", "aria-label": say("BoardLabel") },
    this.#canvas,
    this.#cursorRow,
  );
  #scroller = make("div", { class: "scroller" }, this.#sheet);
  #caption = make("p", { class: "soft", "aria-hidden": "true" });

  /**
   * @param {HTMLElement} host
   * @param {Gestures & { type?: (key: string, cell: Cell) => boolean }} gestures `type` says whether it used the key.
   * @param {{ mouse: number, touch: number }} least The side below which the board scrolls rather than shrinks.
   */
  constructor(host, gestures, least = { mouse: 14, touch: 19 }) {
    this.#host = host;
    this.#least = matchMedia("(pointer: coarse)").matches ? least.touch : least.mouse;
    const zooms = [
      button("−", () => this.#zoomTo(this.#side / ZOOM_STEP), { "aria-label": say("ZoomOut") }),
      button(say("ZoomToFit"), () => this.#zoomTo(this.#fitting()), { "aria-label": say("ZoomToFitLabel") }),
      button("+", () => this.#zoomTo(this.#side * ZOOM_STEP), { "aria-label": say("ZoomIn") }),
    ];
    fill(host, this.#scroller, make("div", { class: "row under" }, this.#caption, ...zooms));
    listen(this.#sheet, (event) => this.#locate(event), {
      ...gestures,
      point: (cell, isPressed) => {
        if (cell && isPressed) this.#place(cell).focus({ preventScroll: true });
        this.#caption.textContent = cell && describe(this.scene, cell);
      },
    });
    this.#sheet.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const move = MOVES[event.key];
      if (move) this.moveTo({ row: this.cursor.row + move[0], col: this.cursor.col + move[1] });
      else if (event.key === "Enter" || event.key === " ") gestures.choose?.(this.cursor);
      else if (!gestures.type?.(event.key, this.cursor)) {
        if (event.key.toLowerCase() !== "f") return;
        gestures.flag?.(this.cursor);
      }
      event.preventDefault();
    });
    // A screen reader activates the cell itself, which a pointer cannot reach.
    this.#sheet.addEventListener("click", (event) => {
      if (event.target instanceof Node && this.#cursorRow.contains(event.target)) gestures.choose?.(this.cursor);
    });
    this.#scroller.addEventListener("scroll", () => this.#draw());
    darkScheme.addEventListener("change", () => this.#draw());
    new ResizeObserver(() => requestAnimationFrame(() => this.#draw())).observe(host);
  }

  /** @param {Scene} scene */
  show(scene) {
    const [before, after] = [sizeOf(this.scene.tiles), sizeOf(scene.tiles)];
    this.scene = scene;
    if (before.width !== after.width || before.height !== after.height || !this.#cursorRow.firstChild) {
      this.#zoom = null;
      this.#sheet.ariaRowCount = String(after.height);
      this.#sheet.ariaColCount = String(after.width);
      this.#place({ row: 0, col: 0 });
    }
    this.#isReading &&= Boolean(scene.lit);
    this.#caption.textContent = this.#sheet.matches(":focus-within") ? describe(scene, this.cursor) : "";
    this.#draw();
  }

  /**
   * Scrolls some cells into view, unless they are.
   * @param {Cell[]} cells
   * @param {boolean} [isProof] Whether their labels must be large enough to read.
   */
  reveal(cells, isProof = false) {
    this.#isReading ||= isProof;
    this.#draw();
    const scroller = this.#scroller;
    const scrolled = (/** @type {keyof Cell} */ axis, /** @type {number} */ now, /** @type {number} */ room) => {
      const places = cells.map((cell) => cell[axis]);
      const start = places.reduce((one, other) => Math.min(one, other)) * this.#side;
      const end = (places.reduce((one, other) => Math.max(one, other)) + 1) * this.#side;
      if (start >= now && end <= now + room) return now;
      return end - start > room ? ((places[0] ?? 0) + 0.5) * this.#side - room / 2 : (start + end - room) / 2;
    };
    if (cells.length === 0) return;
    scroller.scrollTo(
      scrolled("col", scroller.scrollLeft, scroller.clientWidth - RULER),
      scrolled("row", scroller.scrollTop, scroller.clientHeight - RULER),
    );
  }

  /** Scrolls the page so that the board is at its top. */
  bringToTop() {
    this.#host.scrollIntoView();
  }

  /** Does so only if its top has been scrolled away. */
  bringBack() {
    if (this.#host.getBoundingClientRect().top < 0) this.bringToTop();
  }

  /**
   * Moves the cursor and the focus to a cell, or as near as the board allows.
   * @param {Cell} cell
   */
  moveTo({ row, col }) {
    const { width, height } = sizeOf(this.scene.tiles);
    const element = this.#place({ row: clamp(row, 0, height - 1), col: clamp(col, 0, width - 1) });
    element.focus({ preventScroll: true });
    element.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.#caption.textContent = element.ariaLabel;
  }

  /**
   * Each place gets a new element, since a screen reader speaks when the focus moves.
   * @param {Cell} cell
   */
  #place(cell) {
    this.cursor = cell;
    const element = make("div", {
      class: "cursor",
      role: "gridcell",
      tabindex: "0",
      "aria-colindex": `${cell.col + 1}`,
    });
    const [old, hadFocus] = [this.#cursorRow, this.#sheet.matches(":focus-within")];
    this.#cursorRow = make("div", { role: "row", "aria-rowindex": `${cell.row + 1}` }, element);
    this.#sheet.append(this.#cursorRow);
    this.#drawCursor();
    if (hadFocus) element.focus({ preventScroll: true });
    old.remove();
    return element;
  }

  #drawCursor() {
    const [element, side] = [this.#cursorRow.firstChild, this.#side];
    if (!(element instanceof HTMLElement)) return;
    const [left, top] = [RULER + this.cursor.col * side, RULER + this.cursor.row * side];
    Object.assign(element.style, { left: `${left}px`, top: `${top}px`, width: `${side}px`, height: `${side}px` });
    element.ariaLabel = describe(this.scene, this.cursor);
  }

  /** The side at which the whole board is in view. */
  #fitting() {
    const { width, height } = sizeOf(this.scene.tiles);
    const tallest = Number.parseFloat(getComputedStyle(this.#scroller).maxHeight);
    return Math.floor(Math.min((this.#host.clientWidth - RULER) / width, (tallest - RULER) / height, LARGEST_UNASKED));
  }

  /** @param {number} side */
  #zoomTo(side) {
    const [scroller, before] = [this.#scroller, this.#side];
    const [across, down] = [scroller.clientWidth / 2, scroller.clientHeight / 2];
    const [left, top] = [scroller.scrollLeft + across, scroller.scrollTop + down];
    this.#zoom = clamp(Math.round(side), SMALLEST, LARGEST);
    this.#isReading = false;
    this.#draw();
    scroller.scrollTo((left * this.#side) / before - across, (top * this.#side) / before - down);
  }

  #draw() {
    if (this.#host.clientWidth === 0) return;
    const [{ width, height }, scroller] = [sizeOf(this.scene.tiles), this.#scroller];
    const side = Math.max(this.#zoom ?? Math.max(this.#fitting(), this.#least), this.#isReading ? READABLE : 0);
    const [across, down] = [RULER + width * side, RULER + height * side];
    this.#side = side;
    Object.assign(this.#sheet.style, { width: `${across}px`, height: `${down}px` });
    // The canvas and the cursor of a larger board would hold the scroller open while it is measured.
    Object.assign(this.#canvas.style, { width: "0", height: "0" });
    this.#drawCursor();
    const seen = { width: Math.min(across, scroller.clientWidth), height: Math.min(down, scroller.clientHeight) };
    Object.assign(this.#canvas.style, { width: `${seen.width}px`, height: `${seen.height}px` });
    const { scrollLeft: left, scrollTop: top } = scroller;
    const [first = 0, last = 0] = [left, left + seen.width - RULER].map((pixels) => Math.round(pixels / side));
    this.#caption.dataset.extent =
      seen.width < across ? say("ColumnsInView", { first: first + 1, last, count: width }) : "";
    paint(this.#canvas, this.scene, { side, left, top, ...seen, scale: devicePixelRatio });
  }

  /** @param {PointerEvent} event */
  #locate({ clientX, clientY }) {
    const [sheet, canvas] = [this.#sheet.getBoundingClientRect(), this.#canvas.getBoundingClientRect()];
    const row = Math.floor((clientY - sheet.top - RULER) / this.#side);
    const col = Math.floor((clientX - sheet.left - RULER) / this.#side);
    const isOnRuler = clientX < canvas.left + RULER || clientY < canvas.top + RULER;
    return !isOnRuler && this.scene.tiles[row]?.[col] ? { row, col } : null;
  }
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}
