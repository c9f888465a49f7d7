// What covers a whole part while a file is read, or once it is refused, so that the last answer cannot pass for its own.

import { button, byId, fill, make } from "../dom.js";
import { pickFiles } from "../intake/ways.js";
import { say } from "../words.js";
import { faultCard } from "./fault.js";

/** @import { Child } from "../dom.js" */
/** @import { Trouble } from "../engine/channel.js" */

/** A quicker answer comes without a word about waiting, which would only flicker. */
export const PATIENCE_MS = 250;

export class Notice {
  #element;
  #onBack;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #waiting;

  /**
   * @param {string} id
   * @param {() => unknown} onBack The player has gone back to what was there before.
   */
  constructor(id, onBack) {
    this.#element = byId(id);
    this.#onBack = onBack;
  }

  clear() {
    clearTimeout(this.#waiting);
    fill(this.#element);
  }

  /** @param {string} words */
  wait(words) {
    const show = () => fill(this.#element, make("p", { class: "waiting", role: "status" }, words));
    clearTimeout(this.#waiting);
    if (this.#element.firstChild) show();
    else this.#waiting = setTimeout(show, PATIENCE_MS);
  }

  /**
   * @param {Trouble} fault
   * @param {(() => unknown) | null} retry
   * @param {Child[]} ways Buttons that mend it.
   */
  refuse(fault, retry, ...ways) {
    const back = button(say("GoBack"), () => {
      this.clear();
      this.#onBack();
    });
    const another = !fault.isAway && button(say("ChooseAnother"), pickFiles);
    const card = faultCard(fault, retry, ...ways, another, back);
    clearTimeout(this.#waiting);
    fill(this.#element, card);
    card.querySelector("button")?.focus({ preventScroll: true });
    this.#element.scrollTop = 0;
  }
}
