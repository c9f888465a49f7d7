// A board on the page, with a cursor for the keyboard and the screen reader.
//
// Only the part in view is drawn, and only the cell under the cursor is an element, so any size of board is smooth.

import { byId, iconButton, isTyping, make } from "../dom.js";
import { say } from "../words.js";
import { Camera, clamp } from "./camera.js";
import { listen } from "./gestures.js";
import { paint, paintCallouts, RULER } from "./paint.js";
import { darkScheme } from "./palette.js";
import { describe, sizeOf } from "./scene.js";

/** @import { Cell } from "../engine/types.js" */
/** @import { Gestures } from "./gestures.js" */
/** @import { Hand, Scene } from "./scene.js" */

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
  /** @type {Cell | null} The cell under the mouse, if that has moved since the keys last did. */
  #pointed = null;
  /** @type {Hand} */
  #hand = { press: null, stroke: [] };
  #gestures;
  #camera;
  #host;
  #canvas = make("canvas", { "aria-hidden": "true" });
  #labels = make("canvas", { class: "labels", "aria-hidden": "true" });
  #cursorRow = make("div");
  #plane = make("div", { class: "plane", role: "grid", "aria-label": say("BoardLabel") }, this.#canvas);
  #caption = make("p", { class: "caption", "aria-hidden": "true" });

  /**
   * @param {string} part Its board and its tools have the ids `PART-board` and `PART-tools`.
   * @param {Gestures} gestures
   * @param {{ mouse: number, touch: number }} least The side below which the board scrolls rather than shrinks.
   */
  constructor(part, gestures, least = { mouse: 12, touch: 12 }) {
    const side = matchMedia("(pointer: coarse)").matches ? least.touch : least.mouse;
    this.#host = byId(`${part}-board`);
    this.#gestures = gestures;
    this.#camera = new Camera(this.#host, this.#plane, side, () => this.#draw());
    this.#host.append(this.#labels);
    byId(`${part}-tools`).append(
      this.#caption,
      iconButton("minus", say("ZoomOut"), () => this.#camera.zoomBy(1 / ZOOM_STEP)),
      iconButton("fit", say("ZoomToFit"), () => this.#camera.fit(), { class: "icon roomy" }),
      iconButton("plus", say("ZoomIn"), () => this.#zoomIn()),
    );
    listen(this.#host, this.#camera, gestures, {
      point: (cell) => {
        this.#pointed = cell;
        this.#caption.textContent = cell && describe(this.scene, cell);
      },
      press: (press) => {
        if (press?.kind === "hold" && gestures.hold) navigator.vibrate?.(12);
        if (gestures.chord || press?.kind === "hold" || !press) this.#feel({ press });
      },
      trace: (stroke) => this.#feel({ stroke }),
      settle: (cell) => {
        this.#plane.classList.remove("keyed");
        this.#place(cell).focus({ preventScroll: true });
      },
    });
    document.addEventListener("keydown", (event) => this.#type(event));
    // A screen reader activates the cell itself, which a pointer cannot reach.
    this.#plane.addEventListener("click", ({ target }) => {
      if (target instanceof Node && this.#cursorRow.contains(target)) gestures.tap?.(this.cursor, false);
    });
    darkScheme.addEventListener("change", () => this.#draw());
  }

  /** @param {Scene} scene */
  show(scene) {
    const [before, size] = [this.#camera.size, sizeOf(scene.tiles)];
    this.scene = scene;
    if (before.width !== size.width || before.height !== size.height) {
      this.#camera.turnTo(size);
      this.#pointed = null;
      this.#host.parentElement?.style.setProperty("--tall", String(size.height / size.width));
      this.#plane.ariaRowCount = String(size.height);
      this.#plane.ariaColCount = String(size.width);
      this.#place({ row: 0, col: 0 });
    }
    if (!scene.isProof) this.#camera.stopReading();
    this.#caption.textContent = this.#pointed && describe(scene, this.#pointed);
    this.#draw();
  }

  /**
   * Scrolls some cells into view, and zooms in on them if the scene is a proof.
   * @param {Cell[]} cells
   */
  reveal(cells) {
    this.#camera.reveal(cells, Boolean(this.scene.isProof));
  }

  /** Gives the cursor the focus, and moves nothing. */
  focus() {
    this.#place(this.cursor).focus({ preventScroll: true });
  }

  /**
   * Moves the cursor and the focus to a cell, or as near as the board allows.
   * @param {Cell} cell
   */
  moveTo({ row, col }) {
    const { width, height } = this.#camera.size;
    this.cursor = { row: clamp(row, 0, height - 1), col: clamp(col, 0, width - 1) };
    this.#pointed = null;
    this.#plane.classList.add("keyed");
    this.focus();
    this.#cursorRow.firstElementChild?.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.#caption.textContent = describe(this.scene, this.cursor);
  }

  /**
   * A key acts on the cell that the mouse points at, or else on the cursor's.
   * @param {KeyboardEvent} event
   */
  #type(event) {
    const [name, move, hasFocus] = [event.key, MOVES[event.key], this.#plane.matches(":focus-within")];
    if (name === "Tab") this.#plane.classList.add("keyed");
    if (name === "Tab" || move || !this.#host.matches(":hover")) this.#pointed = null;
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    if (!hasFocus && (!this.#pointed || name === "Enter")) return;
    const cell = this.#pointed ?? this.cursor;
    if (move) this.moveTo({ row: cell.row + move[0], col: cell.col + move[1] });
    else if (!this.#gestures.type?.(name, cell)) {
      if (!["Enter", " ", "f", "F"].includes(name)) return;
      if (this.#pointed) this.#place(cell).focus({ preventScroll: true });
      if (name.toLowerCase() === "f") this.#gestures.flag?.(cell, true);
      else this.#gestures.tap?.(cell, false);
    }
    event.preventDefault();
  }

  /** Whoever zooms in on an answer wants to see the cell that it points at. */
  #zoomIn() {
    this.#camera.zoomBy(ZOOM_STEP);
    if (!this.#gestures.chord) this.#camera.reveal(this.scene.callouts?.map(({ cell }) => cell) ?? [], false);
  }

  /** @param {Partial<Hand>} change */
  #feel(change) {
    const hand = { ...this.#hand, ...change };
    if (JSON.stringify(hand) === JSON.stringify(this.#hand)) return;
    this.#hand = hand;
    this.#draw();
  }

  /**
   * Each place gets a new element, since a screen reader speaks when the focus moves.
   * @param {Cell} cell
   */
  #place(cell) {
    this.cursor = cell;
    const place = { role: "gridcell", tabindex: "0", "aria-colindex": `${cell.col + 1}` };
    const element = make("div", { class: "cursor", ...place });
    const [old, hadFocus] = [this.#cursorRow, this.#plane.matches(":focus-within")];
    this.#cursorRow = make("div", { role: "row", "aria-rowindex": `${cell.row + 1}` }, element);
    this.#plane.append(this.#cursorRow);
    this.#drawCursor();
    if (hadFocus) element.focus({ preventScroll: true });
    old.remove();
    return element;
  }

  #drawCursor() {
    const [element, { side }] = [this.#cursorRow.firstChild, this.#camera];
    if (!(element instanceof HTMLElement)) return;
    const [left, top] = [RULER + this.cursor.col * side, RULER + this.cursor.row * side];
    Object.assign(element.style, { left: `${left}px`, top: `${top}px`, width: `${side}px`, height: `${side}px` });
    element.ariaLabel = describe(this.scene, this.cursor);
  }

  #draw() {
    const window = this.#camera.frame();
    this.#drawCursor();
    if (!window) return;
    Object.assign(this.#canvas.style, { width: `${window.width}px`, height: `${window.height}px` });
    paint(this.#canvas, { ...this.scene, hand: this.#hand }, window);
    paintCallouts(this.#labels, this.scene, window, this.#camera.room);
  }
}
