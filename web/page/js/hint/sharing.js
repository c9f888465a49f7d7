// The ways out: a link, the text, and a picture.

import { paintWhole } from "../board/paint.js";
import { byId, make, onClick, toPng } from "../dom.js";
import { askForText } from "../intake/ways.js";
import { say } from "../words.js";
import { hashOf } from "./address.js";

/** @import { BoardView } from "../board/view.js" */
/** @import { EditView } from "../engine/types.js" */

/** A phone's browser draws no larger canvas. */
const LONGEST_PICTURE = 4000;

/**
 * @param {() => EditView | null} current
 * @param {BoardView} board
 */
export function startSharing(current, board) {
  const copy = async (/** @type {string} */ text, /** @type {string} */ done) => {
    try {
      await navigator.clipboard.writeText(text);
      byId("shared").textContent = done;
    } catch {
      byId("shared").textContent = say("CopyByHand");
      askForText(text);
    }
  };
  onClick("copy-link", () => {
    const view = current();
    if (view) copy(new URL(hashOf(view), location.href).href, say("LinkCopied"));
  });
  onClick("copy-text", () => copy(current()?.text ?? "", say("BoardCopied")));
  onClick("save", () => {
    const canvas = make("canvas");
    paintWhole(canvas, board.scene, LONGEST_PICTURE);
    const href = URL.createObjectURL(toPng(canvas));
    make("a", { href, download: "mine-hint.png" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}
