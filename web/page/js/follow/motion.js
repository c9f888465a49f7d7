// Tells a move from an animation: a block of the picture that keeps on changing by itself does not count as a move.

/** @typedef {{ pixels: Uint8ClampedArray, width: number, block: number }} Thumbnail Cut into squares of `block`. */

/** How far a colour may drift in a video before it counts as a change, out of 255. */
const NOISE = 20;
/** A block is animated once it has changed this often and for this long, with no longer rest than this. */
const LEAST_CHANGES = 4;
const LEAST_MS = 900;
const REST_MS = 1100;

/**
 * The blocks in which two thumbnails differ. Null if they are not of one picture.
 * @param {Thumbnail | null} one
 * @param {Thumbnail} other
 */
function changedBlocks(one, { pixels, width, block }) {
  if (one?.pixels.length !== pixels.length || one.width !== width) return null;
  /** @type {Set<number>} */
  const blocks = new Set();
  for (let index = 0; index < pixels.length; index++) {
    if (Math.abs((pixels[index] ?? 0) - (one.pixels[index] ?? 0)) <= NOISE) continue;
    const pixel = index >> 2;
    blocks.add(Math.floor(pixel / width / block) * width + Math.floor((pixel % width) / block));
  }
  return [...blocks];
}

export class Motion {
  /** When a block that is not animated last changed. */
  movedAt = 0;
  /** @type {Thumbnail | null} */
  #last = null;
  /** @type {Map<number, { since: number, last: number, changes: number }>} */
  #busy = new Map();

  /**
   * @param {Thumbnail} thumbnail The latest.
   * @param {number} now
   */
  note(thumbnail, now) {
    const blocks = changedBlocks(this.#last, thumbnail);
    for (const [block, { last }] of this.#busy) if (!blocks || now - last > REST_MS) this.#busy.delete(block);
    if (blocks?.length === 0) return;
    for (const block of blocks ?? []) {
      const { since = now, changes = 0 } = this.#busy.get(block) ?? {};
      this.#busy.set(block, { since, last: now, changes: changes + 1 });
    }
    if (!blocks?.every((block) => this.#isAnimated(block))) this.movedAt = now;
    this.#last = thumbnail;
  }

  /**
   * What has happened between two thumbnails.
   * @param {Thumbnail | null} earlier
   * @param {Thumbnail} later
   */
  between(earlier, later) {
    const blocks = changedBlocks(earlier, later);
    if (!blocks?.every((block) => this.#isAnimated(block))) return "move";
    return blocks.length > 0 ? "animation" : "nothing";
  }

  /** @param {number} block */
  #isAnimated(block) {
    const busy = this.#busy.get(block);
    return busy !== undefined && busy.changes >= LEAST_CHANGES && busy.last - busy.since >= LEAST_MS;
  }
}
