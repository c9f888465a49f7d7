// A proof, a slide at a time.

import { slideOverlay } from "../board/scene.js";
import { button, fill, make, paragraphs } from "../dom.js";
import { say } from "../words.js";

/** @import { BoardView } from "../board/view.js" */
/** @import { Lesson } from "../engine/types.js" */

export class LessonCard {
  /** @type {Lesson | null} */
  #lesson = null;
  #index = 0;
  #board;
  #redraw;
  #words = make("div", { class: "stack", role: "status" });
  #back = button(say("LessonBack"), () => this.#turnTo(this.#index - 1));
  #next = button(say("LessonNext"), () => this.#turnTo(this.#index + 1), { class: "primary" });
  #close = button(say("LessonClose"), () => this.close());
  element = make(
    "div",
    { class: "card lesson", role: "group", "aria-label": say("LessonLabel"), hidden: "" },
    make("div", { class: "row" }, this.#back, this.#next, this.#close),
    this.#words,
  );

  /**
   * @param {BoardView} board
   * @param {() => void} redraw Has the board drawn again, with {@link overlay}.
   */
  constructor(board, redraw) {
    this.#board = board;
    this.#redraw = redraw;
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.close();
    });
  }

  /** What the slide lights up, while one is shown. */
  get overlay() {
    return this.#lesson && slideOverlay(this.#lesson, this.#index);
  }

  /**
   * @param {Lesson} lesson
   * @param {boolean} takesFocus
   */
  open(lesson, takesFocus) {
    this.#lesson = lesson;
    // A nudge's pointer has no words of its own.
    this.element.hidden = lesson.slides[0]?.sentences.length === 0;
    this.#back.hidden = this.#next.hidden = lesson.slides.length === 1;
    this.#turnTo(0);
    if (getComputedStyle(this.element).position === "fixed") this.#board.bringToTop();
    else this.element.scrollIntoView({ block: "nearest" });
    if (takesFocus && !this.element.hidden)
      (this.#next.hidden ? this.#close : this.#next).focus({ preventScroll: true });
  }

  close() {
    const hadFocus = this.element.matches(":focus-within");
    this.#lesson = null;
    this.element.hidden = true;
    this.#redraw();
    if (hadFocus) this.#board.moveTo(this.#board.cursor);
  }

  /** @param {number} index */
  #turnTo(index) {
    const slide = this.#lesson?.slides[index];
    if (!this.#lesson || !slide) return;
    const count = this.#lesson.slides.length;
    this.#index = index;
    // A button that is truly disabled would drop the focus.
    this.#back.ariaDisabled = String(index === 0);
    this.#next.ariaDisabled = String(index + 1 === count);
    const legend = [
      slide.lit.some((lit) => lit.label) && say("LessonLetters"),
      slide.lit.some((lit) => lit.supposed) && say("LessonSupposed"),
    ].filter(Boolean);
    fill(
      this.#words,
      make("h2", {}, this.#lesson.title),
      make("p", {}, count > 1 && `${say("LessonPlace", { number: index + 1, count })} `, make("b", {}, slide.title)),
      ...paragraphs(slide.sentences),
      legend.length > 0 && make("p", { class: "soft" }, legend.join(" ")),
    );
    this.#redraw();
    this.#board.reveal(
      [...slide.lit, ...slide.safe, ...slide.mines],
      slide.lit.some((lit) => lit.label || lit.supposed),
    );
  }
}
