// "Follow my game": a shared window, live, with the marks on it.

import { paintWhole } from "../board/paint.js";
import { answerOverlay, byCell } from "../board/scene.js";
import { button, byId, fill, find, input, make, onClick, pen, toPng } from "../dom.js";
import { onSetting, settingBoxes, settings } from "../settings.js";
import { faultCard } from "../widgets/fault.js";
import { passage } from "../widgets/passage.js";
import { say } from "../words.js";
import { Follower } from "./follower.js";
import { FRAME_COLOUR } from "./mirror.js";

/** @import { Overlay } from "../board/scene.js" */
/** @import { FollowView, Grid } from "../engine/types.js" */

const LONGEST_PICTURE = 1600;

export const CAN_FOLLOW = Boolean(navigator.mediaDevices?.getDisplayMedia);

export class FollowPart {
  /** @type {{ stream: MediaStream, follower: Follower } | null} */
  #sharing = null;
  /** @type {Window | null} */
  #floating = null;
  /** @type {{ frame: HTMLCanvasElement, seen: FollowView["seen"] } | null} The last frame that was read. */
  #read = null;
  /** Whether the browser is asking what to share. */
  #isChoosing = false;
  /** Whether the Total box holds typing that has not been sent yet. */
  #isTyping = false;
  #question = byId("live-question");
  #live = byId("live");
  #status = byId("live-status");
  #canvas = find("live-picture", HTMLCanvasElement);

  /** @param {(picture: File, seen: FollowView["seen"]) => unknown} ask Takes a picture to "Hint". */
  constructor(ask) {
    if (!CAN_FOLLOW) {
      fill(byId("follow-fault"), faultCard({ message: say("CannotShare"), help: say("CannotShareHelp") }, null));
      byId("share").hidden = byId("follow-steps").hidden = true;
    }
    byId("follow-options").append(...settingBoxes());
    onClick("share", () => this.#share());
    onClick("stop", () => this.#stop());
    onClick("float", () => this.#float());
    onClick("follow-ask", () => this.#read && ask(new File([toPng(this.#read.frame)], "screen.png"), this.#read.seen));
    this.#canvas.style.borderColor = FRAME_COLOUR;
    onSetting(() => this.#sharing?.follower.refresh());
    const total = input("follow-total");
    total.addEventListener("input", () => {
      this.#isTyping = true;
    });
    total.addEventListener("change", () => {
      if (!total.reportValidity()) return;
      this.#isTyping = false;
      this.#sharing?.follower.act({ kind: "total", mines: total.value ? total.valueAsNumber : null });
    });
  }

  async #share() {
    if (this.#isChoosing || this.#sharing) return;
    this.#isChoosing = true;
    const video = make("video");
    const wishes = { video: { frameRate: 30, cursor: "never" }, selfBrowserSurface: "exclude" };
    fill(byId("follow-fault"));
    try {
      const stream = await navigator.mediaDevices.getDisplayMedia(wishes);
      stream.getVideoTracks()[0]?.addEventListener("ended", () => this.#stop());
      Object.assign(video, { srcObject: stream, muted: true });
      const follower = new Follower(video, {
        showLive: (frame, grid) => this.#showLive(frame, grid),
        showRead: (frame, view) => this.#showRead(frame, view),
        showFault: (words) => fill(this.#status, words),
      });
      this.#sharing = { stream, follower };
      this.#status.textContent = say("LookingForBoard");
      this.#showControls();
      await video.play();
    } catch {
      this.#stop();
      fill(byId("follow-fault"), faultCard({ message: say("NothingShared"), help: say("NothingSharedHelp") }, null));
    }
    this.#isChoosing = false;
  }

  #stop() {
    this.#sharing?.follower.stop();
    for (const track of this.#sharing?.stream.getTracks() ?? []) track.stop();
    this.#sharing = this.#read = null;
    this.#floating?.close();
    this.#showControls();
  }

  #showControls() {
    const isSharing = this.#sharing !== null;
    byId("following").hidden = !isSharing;
    byId("follow-welcome").hidden = isSharing;
    byId("float").hidden = !isSharing || !window.documentPictureInPicture || this.#floating !== null;
  }

  /** Moves the live picture to a small window that stays above all others, until that is closed. */
  async #float() {
    const floating = await window.documentPictureInPicture?.requestWindow({ width: 520, height: 380 });
    if (!floating) return;
    for (const { href } of document.styleSheets) {
      if (href) floating.document.head.append(make("link", { rel: "stylesheet", href }));
    }
    floating.document.body.className = "floating";
    floating.document.body.append(this.#live);
    floating.addEventListener("pagehide", () => {
      byId("live-home").append(this.#live);
      this.#floating = null;
      this.#showControls();
    });
    this.#floating = floating;
    this.#showControls();
  }

  /**
   * @param {HTMLCanvasElement} frame
   * @param {Grid | null} grid
   */
  #showLive(frame, grid) {
    if (grid && this.#status.textContent !== "…") this.#status.textContent = "…";
    this.#question.hidden = true;
    this.#draw(frame, grid, {});
  }

  /**
   * @param {HTMLCanvasElement} frame
   * @param {FollowView} view
   */
  #showRead(frame, { grid, total, seen, hint }) {
    const { fault, question, headline, reason, count, notes, warnings } = hint;
    this.#read = { frame, seen };
    if (!this.#isTyping) input("follow-total").value = String(total ?? "");
    const replies = [
      button(say("Yes"), () => this.#sharing?.follower.act({ kind: "confirm" })),
      button(say("No"), () => this.#sharing?.follower.act({ kind: "deny" })),
    ];
    // A button that is replaced while it is pressed would lose the click.
    if (this.#question.firstChild?.textContent !== question) fill(this.#question, make("p", {}, question), ...replies);
    this.#question.hidden = !question;
    const words = [
      make("h2", {}, headline, count && make("span", { class: "count" }, count)),
      ...(reason ? passage(reason) : []),
      make("p", { class: "soft" }, [...notes, ...warnings].join(" ")),
    ];
    // A screen reader would say the same again.
    if (make("div", {}, ...words).textContent !== this.#status.textContent) fill(this.#status, ...words);
    const outlines = fault && byCell([fault.cells, fault.is_impossible ? "fault" : "doubt"]);
    this.#draw(frame, grid, outlines ? { outlines } : answerOverlay(hint, settings.odds));
  }

  /**
   * @param {HTMLCanvasElement} frame
   * @param {Grid | null} grid
   * @param {Overlay} overlay
   */
  #draw(frame, grid, overlay) {
    if (grid) {
      const { tiles, placement, open_sides: openSides } = grid;
      const backdrop = { image: frame, placement, tiles };
      return paintWhole(this.#canvas, { tiles, openSides, backdrop, ...overlay }, LONGEST_PICTURE);
    }
    Object.assign(this.#canvas, { width: frame.width, height: frame.height });
    pen(this.#canvas).drawImage(frame, 0, 0);
  }
}
