// A proof, a slide at a time.

import { slideOverlay } from "../board/scene.js";
import { button, fill, iconButton, make } from "../dom.js";
import { say } from "../words.js";
import { passage } from "./passage.js";

/** @import { BoardView } from "../board/view.js" */
/** @import { Lesson } from "../engine/types.js" */

/** @type {Record<string, number>} */
const TURNS = { ArrowLeft: -1, ArrowRight: 1 };

export class LessonCard {
  /** @type {Lesson | null} */
  #lesson = null;
  #index = 0;
  #board;
  #redraw;
  #place = make("span", { class: "place" });
  #words = make("div", { class: "stack", role: "status" });
  #back = iconButton("back", say("LessonBack"), () => this.#turnTo(this.#index - 1));
  #next = button("", () => this.#goOn(), { class: "primary next" });
  element = make("div", { class: "stack lesson", role: "group", "aria-label": say("LessonLabel"), hidden: "" });
  #done;

  /**
   * @param {BoardView} board
   * @param {() => void} redraw Has the board drawn again, with {@link overlay}.
   * @param {() => void} done
   */
  constructor(board, redraw, done) {
    this.#board = board;
    this.#redraw = redraw;
    this.#done = done;
    // The buttons come first, so that they stay where they are however long a slide is.
    const close = iconButton("close", say("CloseButton"), done);
    fill(this.element, make("div", { class: "row" }, this.#back, this.#next, this.#place, close), this.#words);
    this.element.addEventListener(
      "keydown",
      ({ key }) => key in TURNS && this.#turnTo(this.#index + (TURNS[key] ?? 0)),
    );
  }

  /** What the slide lights up, while one is shown. */
  get overlay() {
    return this.#lesson && slideOverlay(this.#lesson, this.#index);
  }

  /** @param {Lesson} lesson */
  open(lesson) {
    this.#lesson = lesson;
    this.element.hidden = false;
    this.#turnTo(0);
  }

  close() {
    this.#lesson = null;
    this.element.hidden = true;
  }

  #goOn() {
    if (this.#lesson?.slides[this.#index + 1]) this.#turnTo(this.#index + 1);
    else this.#done();
  }

  /** @param {number} index */
  #turnTo(index) {
    const slide = this.#lesson?.slides[index];
    if (!this.#lesson || !slide) return;
    const count = this.#lesson.slides.length;
    this.#index = index;
    // A button that is truly disabled would drop the focus.
    this.#back.ariaDisabled = String(index === 0);
    this.#next.textContent = index + 1 < count ? say("LessonNext") : say("LessonDone");
    this.#place.textContent = count > 1 ? say("LessonPlace", { number: index + 1, count }) : "";
    const title = make("h2", {}, say("LessonTitle", { lesson: this.#lesson.title, slide: slide.title }));
    fill(this.#words, title, ...passage(slide));
    this.#redraw();
    const lit = slide.groups.flatMap((group) => group.cells);
    this.#board.reveal([...lit, ...slide.safe, ...slide.mines, ...(lit.length > 0 ? [] : slide.known)]);
  }
}
