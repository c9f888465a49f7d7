// The place beside a board, or under it, for the one thing that there is to say.
//
// Whatever is shown there replaces what was, and is scrolled into view. A proof lies over it until that is closed.
// The page never scrolls as a whole, so all that is said goes through here, and never moves the board.

import { byId, fill, isTyping, make } from "../dom.js";
import { LessonCard } from "./lesson.js";

/** @import { BoardView } from "../board/view.js" */
/** @import { Child } from "../dom.js" */
/** @import { Lesson } from "../engine/types.js" */

export class Panel {
  #slot;
  #board;
  #redraw;
  #lesson;

  /**
   * @param {string} id An element in a `.panel`.
   * @param {BoardView} board
   * @param {() => void} redraw Has the board drawn again, with {@link overlay}.
   */
  constructor(id, board, redraw) {
    this.#slot = byId(id);
    this.#board = board;
    this.#redraw = redraw;
    this.#lesson = new LessonCard(board, redraw, () => this.closeLesson());
    this.#slot.before(this.#lesson.element);
    document.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && !isTyping(event) && this.#lesson.element.offsetParent) this.closeLesson();
    });
  }

  /** What the proof lights up, while one is shown. */
  get overlay() {
    return this.#lesson.overlay;
  }

  /** @param {Child[]} children */
  show(...children) {
    this.#change(() => {
      this.#lesson.close();
      fill(this.#slot, ...children);
    });
  }

  /** @param {string} words */
  wait(words) {
    this.show(make("p", { class: "waiting" }, words));
  }

  /** @param {Lesson} lesson */
  teach(lesson) {
    this.#change(() => this.#lesson.open(lesson));
  }

  closeLesson() {
    this.#change(() => this.#lesson.close());
  }

  /**
   * The focus moves on to what is new if it was on what has gone.
   * @param {() => void} change
   */
  #change(change) {
    const places = [this.#lesson.element, this.#slot];
    const hadFocus = places.some((place) => place.matches(":focus-within"));
    change();
    this.#redraw();
    const panel = this.#slot.closest(".panel");
    // Boxes that are ticked one after another stay under the finger, unless one of them brings an error.
    const isBusy = panel?.querySelector(".in-turn:focus-within") && !this.#slot.querySelector(".fault");
    if (this.overlay || (this.#slot.firstChild && !isBusy)) panel?.scrollTo(0, 0);
    if (!hadFocus) return;
    const next = (this.overlay ? this.#lesson.element : this.#slot).querySelector("button.primary");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
    else this.#board.focus();
  }
}
