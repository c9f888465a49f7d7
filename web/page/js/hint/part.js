// "Hint": the first screen, and then one board with its answer. The engine makes every change to that board.

import { byCell, key } from "../board/scene.js";
import { BoardView } from "../board/view.js";
import { button, byId, find, input, isTyping, onClick } from "../dom.js";
import { Channel } from "../engine/channel.js";
import { textFile } from "../intake/files.js";
import { askForText } from "../intake/ways.js";
import { onSetting } from "../settings.js";
import { Advice } from "../widgets/advice.js";
import { Notice } from "../widgets/notice.js";
import { Panel } from "../widgets/panel.js";
import { say } from "../words.js";
import { addressedDraft, hashOf, linkedText, record } from "./address.js";
import { Editor } from "./editor.js";
import { askWhatItShows, impossibleCard, readingButtons } from "./mending.js";
import { newPictureName, Pictures } from "./pictures.js";
import { startSharing } from "./sharing.js";

/** @import { Trouble } from "../engine/channel.js" */
/** @import { BoardAction, Cell, EditView } from "../engine/types.js" */
/** @import { Given } from "../intake/files.js" */

/**
 * @typedef {object} Opening
 * @property {boolean} [isAddressed] It is from the address, and so has its entry in the history already.
 * @property {boolean} [isSentOn] Another part had no use for it, so it is not sent on again.
 * @property {number} [reading] Which of the boards that it could be.
 * @property {Record<string, unknown> | null} [seen] What is known of the board in a picture.
 */

export class HintPart {
  /** @type {EditView | null} */
  #view = null;
  /** @type {Cell[]} The numbers that cannot all be right. */
  #faults = [];
  #pictures = new Pictures();
  #channel = new Channel();
  /** @type {Promise<unknown>} Each action waits for the board that the one before it leaves. */
  #queue = Promise.resolve();
  /** Counts the boards that have been asked for. What was meant for an earlier one is dropped. */
  #round = 0;
  #sendOn;
  #notice = new Notice("refusal", () => this.#goBack());
  /** @type {BoardView} */
  #board = new BoardView("hint", {
    tap: (cell) => this.#choose(cell),
    hold: (cell) => this.#edit({ kind: "flag", cell }),
    flag: (cell) => this.#edit({ kind: "flag", cell }),
    isDrawing: () => this.#editor.isOpen,
    stroke: (cells) => this.#editor.paint(cells),
    type: (name, cell) => this.#editor.type(name, cell),
  });
  #editor = new Editor((action) => this.#edit(action), this.#board);
  #panel = new Panel("hint-status", this.#board, () => this.#draw());
  #advice = new Advice({
    panel: this.#panel,
    more: "hint-more",
    board: this.#board,
    reply: (isYes) => this.#reply(isYes),
  });

  /** @param {(holds: "game" | "layout", file: File, isAddressed: boolean) => unknown} sendOn Takes what is no board. */
  constructor(sendOn) {
    this.#sendOn = sendOn;
    startSharing(() => this.#view, this.#board);
    onClick("undo", () => this.#edit({ kind: "undo" }));
    for (const id of ["backdrop", "edit"]) onClick(id, () => this.#draw());
    onClick("by-hand", () => this.#startByHand());
    onSetting((name) => (name === "odds" ? this.#draw() : this.#view && this.#ask(this.#view)));
    document.addEventListener("keydown", (event) => {
      const isUndo = (event.ctrlKey || event.metaKey) && event.key === "z";
      if (isUndo && !isTyping(event) && byId("hint-board").offsetParent) this.#edit({ kind: "undo" });
    });
  }

  /**
   * Shows what the address holds, or else the first screen.
   * @returns {unknown}
   */
  enter() {
    const [draft, text, view] = [addressedDraft(), linkedText(location.hash), this.#view];
    this.#turn();
    if (draft && JSON.stringify(draft) !== JSON.stringify(view?.draft)) {
      this.#notice.wait(say("ReadingFile"));
      this.#showDesk(true);
      return this.#send({ kind: "restore", draft }, (view) => this.#show(view));
    }
    const isShown = view && (draft || location.hash === "#hint" || location.hash === hashOf(view));
    if (!isShown && text !== null) return this.open(textFile(text), { isAddressed: true });
    if (isShown) record(view, "replaceState");
    return this.#showDesk(Boolean(isShown));
  }

  /**
   * Takes a file of any kind. If it holds no board, the one from before can be gone back to.
   * @param {Given} file
   * @param {Opening} [how]
   * @returns {unknown}
   */
  open(file, how = {}) {
    this.#turn();
    if (!(file instanceof File)) return this.#notice.refuse(file, null);
    const [name, isAddressed] = [newPictureName(), Boolean(how.isAddressed)];
    this.#notice.wait(say("ReadingFile"));
    if (isAddressed) this.#showDesk(true);
    const take = (/** @type {EditView} */ view) => {
      if (view.picture) this.#pictures.keep(name, file);
      if (!byId("hint").hidden) record(view, isAddressed || location.hash === "#hint" ? "replaceState" : "pushState");
      input("backdrop").checked = true;
      this.#editor.toggle(false);
      this.#show(view, true);
    };
    const refuse = (/** @type {Trouble} */ fault) => {
      if ((fault.holds === "game" || fault.holds === "layout") && !how.isSentOn) {
        this.#showDesk(this.#view !== null);
        return this.#sendOn(fault.holds, file, isAddressed);
      }
      const readings = readingButtons(fault.readings ?? [], (reading) => this.open(file, { ...how, reading }));
      const correct = fault.quote && button(say("CorrectText"), async () => askForText(await file.text()));
      return this.#notice.refuse(fault, () => this.open(file, how), ...readings, correct);
    };
    return this.#send({ kind: "open", name, reading: how.reading ?? null, seen: how.seen ?? null }, take, file, refuse);
  }

  /** Drops what is still on its way, since another board is wanted. */
  #turn() {
    this.#round += 1;
    this.#channel.cancel();
    this.#notice.clear();
  }

  /** @param {boolean} isShown */
  #showDesk(isShown) {
    byId("hint-desk").hidden = !isShown || !this.#view;
    byId("welcome").hidden = isShown;
  }

  #goBack() {
    const isShown = this.#view && (byId("welcome").hidden || location.hash === "#hint");
    if (this.#view && isShown) record(this.#view, "replaceState");
    else history.replaceState(null, "", "#start");
    this.#showDesk(Boolean(isShown));
    if (isShown) this.#board.focus();
  }

  #startByHand() {
    this.#turn();
    return this.#send({ kind: "begin" }, (view) => {
      record(view, "pushState");
      this.#show(view);
      this.#editor.toggle(true);
    });
  }

  /**
   * @param {BoardAction} action
   * @param {(view: EditView) => unknown} take
   * @param {File} [file]
   * @param {(fault: Trouble) => unknown} [refuse]
   * @returns {Promise<unknown>}
   */
  #send(action, take, file, refuse = (fault) => this.#notice.refuse(fault, () => this.#send(action, take))) {
    const round = this.#round;
    this.#queue = this.#queue.then(async () => {
      if (round !== this.#round) return;
      const view = await this.#channel.call("edit", { session: this.#view?.session, action }, file);
      if (!view) return;
      this.#notice.clear();
      if ("fault" in view) refuse(view.fault);
      else take(view);
    });
    return this.#queue;
  }

  /**
   * @param {BoardAction} action
   * @returns {Promise<unknown>}
   */
  #edit(action) {
    return this.#send(action, (view) => {
      if (JSON.stringify(view.draft) === JSON.stringify(this.#view?.draft)) return;
      if (!byId("hint").hidden) record(view, "replaceState");
      this.#show(view);
    });
  }

  /** @param {boolean} isYes */
  async #reply(isYes) {
    await this.#edit({ kind: isYes ? "confirm" : "deny" });
    // A no leaves it to the player to say what is so.
    if (!isYes) (this.#view?.open_sides.length ? byId("sides").querySelector("input") : input("total"))?.focus();
  }

  /**
   * Shows a board at once, and its answer when that comes.
   * @param {EditView} view
   * @param {boolean} [isNew] Whether to scroll to the cell that the answer is about.
   */
  #show(view, isNew = false) {
    this.#view = view;
    this.#showDesk(true);
    this.#editor.show(view);
    find("undo", HTMLButtonElement).disabled = !view.can_undo;
    byId("to-hint").setAttribute("href", hashOf(view));
    byId("shared").textContent = "";
    if (isNew && byId("sides").matches(":focus-within")) this.#board.focus();
    if (isNew) this.#panel.show();
    this.#ask(view, isNew);
  }

  /** @param {EditView} view */
  async #ask(view, isNew = false) {
    this.#faults = [];
    const { lead, fault, rests_on_edges } =
      (await this.#advice.ask(view.draft, { readAs: view.notes, keepsNudge: view.keeps_nudge })) ?? {};
    if (isNew && lead) this.#board.reveal([lead.cell]);
    if (rests_on_edges || fault?.is_impossible) this.#editor.offerSides();
    if (!fault?.is_impossible) return;
    this.#faults = fault.cells;
    this.#panel.show(impossibleCard(fault, (action) => this.#edit(action)));
    if (!this.#editor.isOpen) this.#board.reveal(this.#faults);
  }

  #draw() {
    if (!this.#view) return;
    const { tiles, picture, open_sides: openSides } = this.#view;
    const image = picture && input("backdrop").checked && this.#pictures.image(picture.name, () => this.#draw());
    this.#board.show({
      tiles,
      openSides,
      ...(this.#faults.length > 0 ? { outlines: byCell([this.#faults, "fault"]) } : this.#advice.overlay),
      // Nothing may cover a cell that is to be written.
      ...(this.#editor.isOpen && !this.#panel.overlay && { callouts: [], lit: undefined }),
      backdrop: picture && image ? { ...picture, image } : null,
    });
  }

  /** @param {Cell} cell */
  #choose(cell) {
    const isUnseen = this.#view?.tiles[cell.row]?.[cell.col] === "~";
    if (this.#editor.isOpen) this.#editor.paint([cell]);
    else if (isUnseen || this.#faults.some((other) => key(other) === key(cell))) this.#mend(cell);
    else this.#advice.choose(cell);
  }

  /** @param {Cell} cell */
  async #mend(cell) {
    const alike = this.#view?.picture?.look_alikes.find((group) => group.some((other) => key(other) === key(cell)));
    const tile = await askWhatItShows(this.#board.scene, cell, alike ?? []);
    if (tile) this.#edit({ kind: "correct", cell, tile });
    this.#board.focus();
  }
}
