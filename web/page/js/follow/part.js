// "Follow my game": a shared window, live, with the marks on it.

import { paintWhole } from "../board/paint.js";
import { byCell, marksOverlay, slideOverlay } from "../board/scene.js";
import { button, byId, fill, find, input, make, onClick, pen, toPng } from "../dom.js";
import { onSetting, settingBoxes, settings } from "../settings.js";
import { faultCard } from "../widgets/fault.js";
import { say } from "../words.js";
import { Follower } from "./follower.js";

/** @import { Overlay } from "../board/scene.js" */
/** @import { FollowView, Grid } from "../engine/types.js" */

const LONGEST_PICTURE = 1600;

export class FollowPart {
  /** @type {{ stream: MediaStream, follower: Follower } | null} */
  #sharing = null;
  /** @type {Window | null} */
  #floating = null;
  /** @type {HTMLCanvasElement | null} The frame that is shown. */
  #frame = null;
  /** Whether the Total box holds typing that has not been sent yet. */
  #isTyping = false;
  #question = byId("live-question");
  #live = byId("live");
  #status = byId("live-status");
  #canvas = find("live-picture", HTMLCanvasElement);

  /** @param {(picture: File) => unknown} ask Takes a picture to "Get a hint". */
  constructor(ask) {
    if (!navigator.mediaDevices?.getDisplayMedia) {
      fill(byId("follow-fault"), faultCard({ message: say("CannotShare"), help: say("CannotShareHelp") }, null));
      byId("share").hidden = byId("follow-steps").hidden = true;
    }
    byId("follow-options").prepend(...settingBoxes());
    onClick("share", () => this.#share());
    onClick("stop", () => this.#stop());
    onClick("float", () => this.#float());
    onClick("follow-ask", () => this.#frame && ask(new File([toPng(this.#frame)], "screen.png")));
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
  }

  #stop() {
    this.#sharing?.follower.stop();
    for (const track of this.#sharing?.stream.getTracks() ?? []) track.stop();
    this.#sharing = null;
    this.#floating?.close();
    this.#showControls();
  }

  #showControls() {
    const isSharing = this.#sharing !== null;
    for (const element of [this.#live, byId("stop"), byId("follow-options")]) element.hidden = !isSharing;
    for (const id of ["share", "follow-steps"]) byId(id).hidden = isSharing;
    byId("float").hidden = !isSharing || !window.documentPictureInPicture || this.#floating !== null;
  }

  /** Moves the live picture to a small window that stays above all others, until that is closed. */
  async #float() {
    const floating = await window.documentPictureInPicture?.requestWindow({ width: 520, height: 380 });
    if (!floating) return;
    floating.document.head.append(
      make("link", { rel: "stylesheet", href: new URL("style.css", document.baseURI).href }),
    );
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
  #showRead(frame, { grid, total, status, hint: { marks, fault, lesson, question } }) {
    if (!this.#isTyping) input("follow-total").value = String(total ?? "");
    const yes = button(say("Yes"), () => this.#sharing?.follower.act({ kind: "confirm" }));
    // A button that is replaced while it is pressed would lose the click.
    if (this.#question.firstChild?.textContent !== question) fill(this.#question, make("p", {}, question), yes);
    this.#question.hidden = !question;
    const overlay = lesson ? slideOverlay(lesson, 0) : marksOverlay(marks, settings.odds);
    this.#status.textContent = status;
    this.#draw(
      frame,
      grid,
      fault ? { outlines: byCell([fault.cells, fault.is_impossible ? "fault" : "doubt"]) } : overlay,
    );
  }

  /**
   * @param {HTMLCanvasElement} frame
   * @param {Grid | null} grid
   * @param {Overlay} overlay
   */
  #draw(frame, grid, overlay) {
    this.#frame = frame;
    if (grid) {
      const { tiles, placement, open_sides: openSides } = grid;
      const backdrop = { image: frame, placement, tiles };
      return paintWhole(this.#canvas, { tiles, openSides, backdrop, ...overlay }, LONGEST_PICTURE);
    }
    Object.assign(this.#canvas, { width: frame.width, height: frame.height });
    pen(this.#canvas).drawImage(frame, 0, 0);
  }
}
