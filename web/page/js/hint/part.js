// "Get a hint": one board, the marks on it, and the ways to change it. The engine makes every change.

import { byCell, key, sizeOf } from "../board/scene.js";
import { BoardView } from "../board/view.js";
import { button, byId, fill, find, input, make, onClick } from "../dom.js";
import { Channel } from "../engine/channel.js";
import { onSetting } from "../settings.js";
import { keepFile, recallFile } from "../storage.js";
import { Advice } from "../widgets/advice.js";
import { faultCard } from "../widgets/fault.js";
import { askForText, textFile } from "../widgets/intake.js";
import { say } from "../words.js";
import { addressedDraft, addressedText, hashOf, record } from "./address.js";
import { Editor, SYMBOLS } from "./editor.js";
import { askWhatItShows, impossibleCard, readingButtons } from "./mending.js";
import { startSharing } from "./sharing.js";

/** @import { BoardAction, Cell, EditView, Fault } from "../engine/types.js" */

/** @type {Record<string, string>} Keys that stand for a symbol. */
const KEYS = { f: "F", Delete: ".", Backspace: "." };

export class HintPart {
  /** @type {EditView | null} */
  #view = null;
  /** @type {Cell[]} The numbers that cannot all be right. */
  #faults = [];
  /** @type {{ name: string, image: ImageBitmap } | null} */
  #picture = null;
  #channel = new Channel();
  /** @type {Promise<unknown>} Each action waits for the board that the one before it leaves. */
  #queue = Promise.resolve();
  #sendOn;
  #editor = new Editor((action) => this.#edit(action));
  #board = new BoardView(byId("hint-board"), {
    choose: (cell) => this.#choose(cell),
    sweep: (cell) => this.#editor.isOpen && this.#edit({ kind: "put", cell, tile: this.#editor.brush }),
    flag: (cell) => this.#edit({ kind: "flag", cell }),
    type: (name, cell) => this.#type(name, cell),
  });
  #advice = new Advice({
    status: byId("hint-status"),
    side: byId("hint-advice"),
    board: this.#board,
    redraw: () => this.#draw(),
    tip: say("ChooseACell"),
    confirm: () => this.#edit({ kind: "confirm" }),
  });

  /** @param {(holds: "game" | "layout", file: File, isAddressed: boolean) => unknown} sendOn Takes what is no board. */
  constructor(sendOn) {
    this.#sendOn = sendOn;
    startSharing(() => this.#view, this.#board);
    onClick("undo", () => this.#edit({ kind: "undo" }));
    onClick("backdrop", () => this.#draw());
    onSetting((name) => (name === "odds" ? this.#draw() : this.#view && this.#show(this.#view)));
    document.addEventListener("keydown", (event) => {
      const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
      const isUndo = (event.ctrlKey || event.metaKey) && event.key === "z";
      if (isUndo && !isTyping && !byId("hint").hidden) this.#edit({ kind: "undo" });
    });
  }

  /**
   * Shows what the address holds.
   * @returns {unknown}
   */
  enter() {
    const [draft, text, { hash }] = [addressedDraft(), addressedText(), location];
    const isShown = this.#view && hash && (text === null || hash === hashOf(this.#view));
    fill(byId("refusal"));
    if (!draft && this.#view && isShown) return this.#view.is_example || record(this.#view, "replaceState");
    if (!draft && text !== null) return this.open(textFile(text), true);
    const again = () => this.enter();
    return this.#send({ kind: "restore", draft }, undefined, again, async (view) => {
      this.#show(view);
      if (!view.picture || view.picture.name === this.#picture?.name) return;
      const file = await recallFile("picture");
      if (file?.name === view.picture.name) await this.#decode(file);
    });
  }

  /**
   * Takes a file of any kind. If it holds no board, the one that is shown stays.
   * @param {File} file
   * @param {boolean} [isAddressed] Whether it is from the address, and so has its entry in the history already.
   * @param {number | null} [reading] Which of the boards that it could be.
   */
  open(file, isAddressed = false, reading = null) {
    const name = `picture-${Date.now()}`;
    fill(byId("refusal"), make("p", { class: "card", role: "status" }, say("ReadingFile")));
    const again = () => this.open(file, isAddressed, reading);
    return this.#send({ kind: "open", name, reading }, file, again, async (view) => {
      if (view.holds) return this.#sendOn(view.holds, file, isAddressed);
      if (view.fault) {
        if (!this.#view) this.#show(view);
        return this.#refuse(view.fault, file, isAddressed);
      }
      record(view, isAddressed ? "replaceState" : "pushState");
      input("backdrop").checked = true;
      this.#editor.close();
      this.#show(view, true);
      if (!view.picture) return;
      const copy = new File([file], name);
      await keepFile("picture", copy);
      await this.#decode(copy);
    });
  }

  /**
   * @param {BoardAction} action
   * @param {File | undefined} file
   * @param {() => unknown} again Offered if the engine is away.
   * @param {(view: EditView) => unknown} take
   */
  #send(action, file, again, take) {
    this.#queue = this.#queue.then(async () => {
      const view = await this.#channel.call("edit", { session: this.#view?.session, action }, file);
      if (!view) return;
      fill(byId("refusal"), !("session" in view) && faultCard(view.fault, again));
      if ("session" in view) await take(view);
    });
    return this.#queue;
  }

  /** @param {BoardAction} action */
  #edit(action) {
    const again = () => this.#edit(action);
    this.#send(action, undefined, again, (view) => {
      if (view.fault) return fill(byId("refusal"), faultCard(view.fault, null));
      if (JSON.stringify(view.draft) === JSON.stringify(this.#view?.draft)) return;
      if (!byId("hint").hidden) record(view, this.#view?.is_example ? "pushState" : "replaceState");
      this.#show(view);
    });
  }

  /**
   * @param {Fault} fault
   * @param {File} file
   * @param {boolean} isAddressed
   */
  #refuse(fault, file, isAddressed) {
    const readings = readingButtons(fault, (reading) => this.open(file, isAddressed, reading));
    const correct = fault.quote && button(say("CorrectText"), async () => askForText(await file.text()));
    const card = faultCard(fault, null, ...readings, correct);
    fill(byId("refusal"), card);
    card.append(make("p", { class: "soft" }, say("OldBoardStays")));
  }

  /** @param {File} file */
  async #decode(file) {
    // If the browser cannot show a picture that the engine could read, the board is drawn.
    const image = await createImageBitmap(file).catch(() => null);
    this.#picture = image && { name: file.name, image };
    this.#draw();
  }

  /**
   * Shows a board at once, and its answer when that comes.
   * @param {EditView} view
   * @param {boolean} [isNew] Whether to scroll to the cell that the answer is about.
   */
  async #show(view, isNew = false) {
    this.#view = view;
    this.#faults = [];
    this.#editor.show(view);
    find("undo", HTMLButtonElement).disabled = !view.can_undo;
    byId("to-hint").setAttribute("href", view.is_example ? "#hint" : hashOf(view));
    byId("shared").textContent = "";
    byId("example").hidden = !view.is_example;
    byId("unseen").hidden = !view.has_unseen;
    const { marks, fault } = (await this.#advice.ask(view.draft, view.notes)) ?? {};
    const first = marks?.safe[0] ?? marks?.guess;
    if (isNew && first) this.#board.reveal([first]);
    if (!fault?.is_impossible) return;
    this.#faults = fault.cells;
    this.#editor.offerSides();
    fill(
      byId("hint-status"),
      impossibleCard(fault, (action) => this.#edit(action)),
    );
    this.#draw();
    if (!this.#editor.isOpen) this.#board.reveal(this.#faults);
  }

  #draw() {
    if (!this.#view) return;
    const { tiles, picture, open_sides: openSides } = this.#view;
    const image = picture?.name === this.#picture?.name && input("backdrop").checked && this.#picture?.image;
    this.#board.show({
      tiles,
      openSides,
      outlines: byCell([this.#faults, "fault"]),
      ...this.#advice.overlay,
      backdrop: picture && image ? { ...picture, image } : null,
    });
  }

  /** @param {Cell} cell */
  #choose(cell) {
    const isUnseen = this.#view?.tiles[cell.row]?.[cell.col] === "~";
    if (this.#editor.isOpen) this.#edit({ kind: "put", cell, tile: this.#editor.brush });
    else if (isUnseen || this.#faults.some((other) => key(other) === key(cell))) this.#mend(cell);
    else this.#advice.explain(cell);
  }

  /** @param {Cell} cell */
  async #mend(cell) {
    const tile = await askWhatItShows(this.#board.scene, cell);
    if (tile) this.#edit({ kind: "correct", cell, tile });
    this.#board.moveTo(cell);
  }

  /**
   * In the editor, typing goes on to the next cell, as it would in a text.
   * @param {string} name
   * @param {Cell} cell
   */
  #type(name, cell) {
    const tile = KEYS[name] ?? name;
    if (!this.#editor.isOpen || !SYMBOLS.includes(tile)) return false;
    const { width, height } = sizeOf(this.#board.scene.tiles);
    const next = Math.min(cell.row * width + cell.col + 1, width * height - 1);
    this.#edit({ kind: "put", cell, tile });
    if (name.length === 1) this.#board.moveTo({ row: Math.floor(next / width), col: next % width });
    return true;
  }
}
