// Starts the page's parts, shows the one that the address names, and hands each file to the one that wants it.

import { byId, find } from "./dom.js";
import { guardAgainstDoubleTaps } from "./double-taps.js";
import { CAN_FOLLOW, FollowPart } from "./follow/part.js";
import { HintPart } from "./hint/part.js";
import { fillInIcons } from "./icons.js";
import { give, startIntake } from "./intake/ways.js";
import { PlayPart } from "./play/part.js";
import { isForPractice, PracticePart } from "./practice/part.js";
import { ProgressPart } from "./progress/part.js";
import { ReviewPart } from "./review/part.js";
import { lacking } from "./support.js";
import { fillInWords, offerLanguages, say } from "./words.js";

/** @import { Given } from "./intake/files.js" */

const TITLES = {
  hint: say("HintPart"),
  follow: say("FollowPart"),
  play: say("PlayPart"),
  review: say("ReviewPart"),
  practice: say("PracticePart"),
  progress: say("ProgressPart"),
};

/** @typedef {keyof typeof TITLES} Name */

function start() {
  fillInWords();
  offerLanguages(find("language", HTMLSelectElement));
  fillInIcons();
  guardAgainstDoubleTaps();
  const review = new ReviewPart({
    sendOn: (file) => askAbout(file, { isSentOn: true }),
    practise,
    playOn(rewind) {
      go("play");
      play.start(rewind);
    },
  });
  const practice = new PracticePart();
  const progress = new ProgressPart(reviewGame);
  const play = new PlayPart(reviewGame, practise);
  const hint = new HintPart((holds, file, isAddressed) => {
    // A lost board keeps its address, which can then be shared and gone back from.
    if (isAddressed && holds === "game") show("review");
    else go(holds === "game" ? "review" : "play", isAddressed ? "replaceState" : "pushState");
    if (holds === "game") review.open(file, { isSentOn: true });
    else play.start(file);
  });
  new FollowPart((picture, seen) => askAbout(picture, { seen }));

  /** @param {Name} name */
  function show(name) {
    for (const other of Object.keys(TITLES)) {
      byId(other).hidden = other !== name;
      byId(`to-${other}`).ariaCurrent = other === name ? "page" : null;
    }
    byId(`to-${name}`).scrollIntoView({ block: "nearest", inline: "nearest" });
    document.title = say("PageTitle", { part: TITLES[name] });
    play.mindTheClock();
  }

  /**
   * @param {Name} name
   * @param {"pushState" | "replaceState"} [how]
   */
  function go(name, how = "pushState") {
    if (location.hash !== `#${name}`) history[how](null, "", `#${name}`);
    show(name);
  }

  /** @type {HintPart["open"]} */
  function askAbout(file, how) {
    if (byId("hint").hidden) go("hint");
    return hint.open(file, how);
  }

  /** @param {Given} game */
  function reviewGame(game) {
    go("review");
    review.open(game);
  }

  /** @type {PracticePart["enter"]} */
  function practise(moment) {
    go("practice");
    practice.enter(moment);
  }

  function followAddress() {
    const name =
      /** @type {const} */ (["follow", "play", "review", "progress"]).find((name) => location.hash === `#${name}`) ??
      (isForPractice(location.hash) ? "practice" : "hint");
    show(name);
    ({ hint, play, review, practice, progress, follow: null })[name]?.enter();
  }

  byId("unopened").remove();
  byId("to-follow").hidden = !CAN_FOLLOW;
  addEventListener("popstate", followAddress);
  followAddress();
  startIntake({
    takesAll(files) {
      const isMeant = !byId("progress").hidden || (!byId("review").hidden && files.some((file) => "folder" in file));
      if (isMeant) {
        go("progress");
        progress.add(files);
      }
      return isMeant;
    },
    async take(file, isSample) {
      await (byId("review").hidden ? askAbout(file) : review.open(file));
      if (!isSample && !byId("review").hidden) progress.note(file);
    },
  });
  if (location.hash === "#given") openGiven();
}

/** Takes the files that `mine-hint serve` was started with. */
async function openGiven() {
  history.replaceState(null, "", "#start");
  /** @type {string[]} */
  const names = await fetch("given").then((response) => (response.ok ? response.json() : []));
  const file = async (/** @type {string} */ name, /** @type {number} */ place) =>
    new File([await (await fetch(`given/${place}`)).blob()], name);
  give(await Promise.all(names.map(file)));
}

if (lacking.length === 0) start();
