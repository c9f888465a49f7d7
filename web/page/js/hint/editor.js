// The controls that change a draft.

import { sizeOf } from "../board/scene.js";
import { button, byId, find, input, onToggle } from "../dom.js";
import { say } from "../words.js";

/** @import { BoardAction, EditView } from "../engine/types.js" */

/** The symbols that a cell can be given. */
export const SYMBOLS = [..."012345678.F"];

/** @param {string} symbol */
export const symbolLabel = (symbol) => ({ ".": say("HiddenBrush"), F: say("FlagBrush") })[symbol] ?? symbol;

export class Editor {
  isOpen = false;
  /** What a click puts on a cell while the editor is open. */
  brush = "1";
  #sides = [...byId("sides").querySelectorAll("input")];

  /** @type {Set<string>} The boxes that hold typing which has not been sent yet. */
  #unsent = new Set();

  /** @param {(action: BoardAction) => void} act */
  constructor(act) {
    onToggle("edit", (isOpen) => {
      this.isOpen = isOpen;
      byId("editor").hidden = !isOpen;
      byId("sides").hidden &&= !isOpen;
    });

    const brushes = SYMBOLS.map((symbol) => {
      const choose = () => {
        this.brush = symbol;
        for (const other of brushes) other.ariaPressed = String(other === element);
      };
      const element = button(symbolLabel(symbol), choose, { "aria-pressed": String(symbol === this.brush) });
      return element;
    });
    byId("brushes").append(...brushes);

    const levels = find("blank", HTMLSelectElement);
    levels.addEventListener("change", () => {
      if (levels.value) act({ kind: "blank", level: levels.value });
    });
    for (const id of ["width", "height", "total", "counter"]) {
      input(id).addEventListener("input", () => this.#unsent.add(id));
    }
    byId("resize").addEventListener("submit", (event) => {
      event.preventDefault();
      for (const id of ["width", "height"]) this.#unsent.delete(id);
      act({ kind: "resize", width: input("width").valueAsNumber, height: input("height").valueAsNumber });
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

  close() {
    if (this.isOpen) byId("edit").click();
  }

  /** @param {EditView} view */
  show({ tiles, total, counter, likely_total, open_sides, picture, levels }) {
    const menu = find("blank", HTMLSelectElement);
    if (menu.length === 1) menu.append(...levels.map(([level, label]) => new Option(label, level)));
    for (const [id, value] of Object.entries({ ...sizeOf(tiles), total, counter })) {
      if (!this.#unsent.has(id)) input(id).value = String(value ?? "");
    }
    input("total").placeholder = likely_total === null ? "" : `${likely_total}?`;
    for (const box of this.#sides) box.checked = open_sides.includes(box.value);
    byId("sides").hidden = !(this.isOpen || picture || open_sides.length > 0);
    byId("backdrop-label").hidden = !picture;
    if (tiles.some((row) => /[^.]/.test(row))) menu.value = "";
  }

  /** Offers the sides even while the editor is closed. */
  offerSides() {
    byId("sides").hidden = false;
  }
}
