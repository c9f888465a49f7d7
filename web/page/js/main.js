// Starts the page's four parts, shows the one that the address names, and hands each file to the one that wants it.

import { byId } from "./dom.js";
import { FollowPart } from "./follow/part.js";
import { HintPart } from "./hint/part.js";
import { PlayPart } from "./play/part.js";
import { ReviewPart } from "./review/part.js";
import { startIntake } from "./widgets/intake.js";
import { fillInWords, say } from "./words.js";

const TITLES = { hint: say("HintPart"), follow: say("FollowPart"), play: say("PlayPart"), review: say("ReviewPart") };

/** @typedef {keyof typeof TITLES} Name */

fillInWords();
const review = new ReviewPart();
const play = new PlayPart((game) => {
  go("review");
  review.open(game);
});
const hint = new HintPart((holds, file, isAddressed) => {
  // A lost board keeps its address, which can then be shared and gone back from.
  if (isAddressed && holds === "game") show("review");
  else go(holds === "game" ? "review" : "play", isAddressed ? "replaceState" : "pushState");
  if (holds === "game") review.open(file);
  else play.load(file);
});
new FollowPart(askAbout);

/** @param {Name} name */
function show(name) {
  for (const other of Object.keys(TITLES)) {
    byId(other).hidden = other !== name;
    byId(`to-${other}`).ariaCurrent = other === name ? "page" : null;
  }
  document.title = say("PageTitle", { part: TITLES[name] });
}

/**
 * @param {Name} name
 * @param {"pushState" | "replaceState"} [how]
 */
function go(name, how = "pushState") {
  if (location.hash !== `#${name}`) history[how](null, "", `#${name}`);
  show(name);
}

/** @param {File} file */
function askAbout(file) {
  if (byId("hint").hidden) {
    go("hint");
    hint.enter();
  }
  hint.open(file);
}

function followAddress() {
  const name =
    /** @type {const} */ (["follow", "play", "review"]).find((name) => location.hash === `#${name}`) ?? "hint";
  show(name);
  ({ hint, play, review, follow: null })[name]?.enter();
}

byId("unopened").remove();
startIntake((file) => (byId("review").hidden ? askAbout(file) : review.open(file)));
addEventListener("popstate", followAddress);
followAddress();
