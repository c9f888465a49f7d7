// An error for the player: what, where, and what next.

import { make, singleUseButton } from "../dom.js";
import { say } from "../words.js";

/** @import { Child } from "../dom.js" */
/** @import { Trouble } from "../engine/channel.js" */

/**
 * @param {Trouble} fault
 * @param {(() => unknown) | null} retry Offered if the engine could not be reached.
 * @param {Child[]} ways Buttons that mend it.
 */
export function faultCard({ isAway, message, help, quote }, retry, ...ways) {
  const [at = " ", ...rest] = quote?.after ?? "";
  const buttons = [isAway && retry && singleUseButton(say("TryAgain"), retry), ...ways].filter(Boolean);
  return make(
    "div",
    { class: "stack fault", role: "alert" },
    make("h2", {}, message),
    quote &&
      make("pre", {}, say("QuotedLine", { line: quote.line }), ` ${quote.before}`, make("mark", {}, at), rest.join("")),
    help && make("p", {}, help),
    buttons.length > 0 && make("div", { class: "row" }, ...buttons),
  );
}
