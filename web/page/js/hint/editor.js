// The controls that change a draft, and typing on its board.

import { sizeOf } from "../board/scene.js";
import { button, byId, input, onToggle } from "../dom.js";
import { say } from "../words.js";

/** @import { BoardView } from "../board/view.js" */
/** @import { BoardAction, Cell, EditView } from "../engine/types.js" */

/** The symbols that a cell can be given. */
export const SYMBOLS = [..."012345678.F"];
/** @type {Record<string, string>} Keys that stand for a symbol. */
const KEYS = { f: "F", Delete: "." };

/** @param {string} symbol */
export const symbolLabel = (symbol) => ({ ".": say("HiddenBrush"), F: say("FlagBrush") })[symbol] ?? symbol;

export class Editor {
  isOpen = false;
  /** What a tap or a stroke puts on a cell. */
  #brush = "1";
  #sides = [...byId("sides").querySelectorAll("input")];
  /** @type {Set<string>} The boxes that hold typing which has not been sent yet. */
  #unsent = new Set();
  /** Whether the last key wrote the board's last cell, and so could not go on from it. */
  #isAtTheEnd = false;
  /** Whether the last key ended a row, so that Enter has nowhere further to go. */
  #hasWrapped = false;
  #act;
  #board;

  /**
   * @param {(action: BoardAction) => Promise<unknown>} act
   * @param {BoardView} board
   */
  constructor(act, board) {
    this.#act = act;
    this.#board = board;
    onToggle("edit", (isOpen) => {
      this.isOpen = isOpen;
      for (const id of ["brushes", "editor"]) byId(id).hidden = !isOpen;
      byId("sides").hidden &&= !isOpen;
      byId("brushes").closest(".panel")?.scrollTo(0, 0);
      if (isOpen) board.moveTo(board.cursor);
    });

    const brushes = SYMBOLS.map((symbol) => {
      const choose = () => {
        this.#brush = symbol;
        for (const other of brushes) other.ariaPressed = String(other === element);
      };
      const element = button(symbolLabel(symbol), choose, { "aria-pressed": String(symbol === this.#brush) });
      return element;
    });
    byId("brushes").append(...brushes);

    for (const id of ["width", "height", "total", "counter"]) {
      input(id).addEventListener("input", () => this.#unsent.add(id));
    }
    byId("resize").addEventListener("submit", (event) => {
      event.preventDefault();
      for (const id of ["width", "height"]) this.#unsent.delete(id);
      this.#start({ kind: "resize", width: input("width").valueAsNumber, height: input("height").valueAsNumber });
    });

    for (const id of ["total", "counter"]) {
      const box = input(id);
      box.addEventListener("change", () => {
        if (!box.reportValidity()) return;
        this.#unsent.delete(id);
        const number = box.value ? box.valueAsNumber : null;
        act(id === "total" ? { kind: "total", mines: number } : { kind: "counter", left: number });
      });
      box.addEventListener("blur", () => this.#unsent.delete(id));
    }
    byId("sides").addEventListener("change", () => {
      act({ kind: "crop", sides: this.#sides.filter((box) => box.checked).map((box) => box.value) });
    });
  }

  /** @param {boolean} isOpen */
  toggle(isOpen) {
    if (isOpen !== this.isOpen) byId("edit").click();
  }

  /** @param {EditView} view */
  show({ tiles, total, counter, likely_total, open_sides, picture, levels }) {
    if (!byId("blanks").querySelector("button")) {
      byId("blanks").append(
        ...levels.map(([level, label]) => button(label, () => this.#start({ kind: "blank", level }))),
      );
    }
    for (const [id, value] of Object.entries({ ...sizeOf(tiles), total, counter })) {
      if (!this.#unsent.has(id)) input(id).value = String(value ?? "");
    }
    input("total").placeholder = likely_total === null ? "" : `${likely_total}?`;
    for (const box of this.#sides) box.checked = open_sides.includes(box.value);
    byId("sides").hidden = !(this.isOpen || open_sides.length > 0 || byId("sides").matches(":focus-within"));
    byId("backdrop-label").hidden = !picture;
  }

  /** Offers the sides even while the editor is closed. */
  offerSides() {
    byId("sides").hidden = false;
  }

  /** @param {Cell[]} cells They get the chosen symbol, in one change. */
  paint(cells) {
    this.#act({ kind: "put", cells, tile: this.#brush });
  }

  /**
   * Takes a key as a text would: a symbol goes on to the next cell, Backspace back, and Enter to the next row.
   * @param {string} name
   * @param {Cell} cell
   */
  type(name, cell) {
    const tile = KEYS[name] ?? name;
    if (!this.isOpen || ![...SYMBOLS, "Backspace", "Enter"].includes(tile)) return false;
    const { width, height } = sizeOf(this.#board.scene.tiles);
    const [place, last] = [cell.row * width + cell.col, width * height - 1];
    const cellAt = (/** @type {number} */ index) => ({ row: Math.floor(index / width), col: index % width });
    let next = Math.min(name === "Delete" ? place : place + 1, last);
    if (name === "Enter") {
      next = this.#hasWrapped && cell.col === 0 ? place : Math.min(cell.row + 1, height - 1) * width;
    } else if (name === "Backspace") {
      next = this.#isAtTheEnd && place === last ? place : Math.max(place - 1, 0);
      this.#act({ kind: "put", cells: [cellAt(next)], tile: "." });
    } else this.#act({ kind: "put", cells: [cell], tile });
    this.#isAtTheEnd = name.length === 1 && place === last;
    this.#hasWrapped = name.length === 1 && cell.col === width - 1;
    this.#board.moveTo(cellAt(next));
    return true;
  }

  /**
   * Makes a board that is ready to be typed on.
   * @param {BoardAction} action
   */
  async #start(action) {
    await this.#act(action);
    this.#board.moveTo({ row: 0, col: 0 });
  }
}
