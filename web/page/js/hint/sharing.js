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
 * @param {string} text
 * @param {string} status The id of the element that says how it went.
 * @param {string} done
 */
export async function copy(text, status, done) {
  try {
    await navigator.clipboard.writeText(text);
    byId(status).textContent = done;
  } catch {
    byId(status).textContent = say("CopyByHand");
    askForText(text);
  }
}

/**
 * @param {() => EditView | null} current
 * @param {BoardView} board
 */
export function startSharing(current, board) {
  onClick("copy-link", () => {
    const view = current();
    if (view) copy(new URL(hashOf(view), location.href).href, "shared", say("LinkCopied"));
  });
  onClick("copy-text", () => copy(current()?.text ?? "", "shared", say("BoardCopied")));
  onClick("save", () => {
    const canvas = make("canvas");
    paintWhole(canvas, board.scene, LONGEST_PICTURE);
    const href = URL.createObjectURL(toPng(canvas));
    make("a", { href, download: "mine-hint.png" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}
