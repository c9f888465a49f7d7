// Takes frames from a shared screen, whole and as thumbnails.

import { drawBackdrop } from "../board/backdrop.js";
import { sizeOf } from "../board/scene.js";
import { make, pen } from "../dom.js";

/** @import { Grid } from "../engine/types.js" */
/** @import { Thumbnail } from "./motion.js" */

/** The longer side of a thumbnail at most, and the blocks along each side of one that has no board. */
const THUMBNAIL = 480;
const BLOCKS = 30;

export class Watcher {
  /** The latest frame, whole. */
  frame = make("canvas");
  #video;
  #small = make("canvas").getContext("2d", { willReadFrequently: true });

  /** @param {HTMLVideoElement} video */
  constructor(video) {
    this.#video = video;
  }

  /** Takes the video's latest frame, and says whether there is one. */
  grab() {
    const { videoWidth: width, videoHeight: height } = this.#video;
    if (width === 0) return false;
    if (this.frame.width !== width || this.frame.height !== height) Object.assign(this.frame, { width, height });
    pen(this.frame).drawImage(this.#video, 0, 0);
    return true;
  }

  /** A copy of the latest frame that later ones leave alone. */
  still() {
    const copy = make("canvas", { width: `${this.frame.width}`, height: `${this.frame.height}` });
    pen(copy).drawImage(this.frame, 0, 0);
    return copy;
  }

  /**
   * A small copy of a frame's board, with a block for each cell.
   * @param {HTMLCanvasElement} frame
   * @param {Grid | null} grid
   * @returns {Thumbnail}
   */
  thumbnail(frame, grid) {
    const size = grid ? sizeOf(grid.tiles) : { width: BLOCKS, height: BLOCKS };
    const block = Math.max(1, Math.min(16, Math.floor(THUMBNAIL / Math.max(size.width, size.height))));
    const [width, height] = [size.width * block, size.height * block];
    const context = this.#small;
    if (!context) return { pixels: new Uint8ClampedArray(), width, block };
    Object.assign(context.canvas, { width, height });
    if (grid) drawBackdrop(context, { image: frame, ...grid }, size, [0, 0, width, height]);
    else context.drawImage(frame, 0, 0, width, height);
    return { pixels: context.getImageData(0, 0, width, height).data, width, block };
  }
}
