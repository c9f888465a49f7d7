// Plays a game back as fast as it was played.

/** @import { ReviewView } from "../engine/types.js" */

/**
 * Calls `show` with the frame that was on the screen and the pointer's place, until the game ends or this is stopped.
 * @param {ReviewView} review
 * @param {number} from The frame to start at.
 * @param {(frame: number, pointer?: [number, number]) => unknown} show
 * @returns {() => void} Stops it.
 */
export function playBack({ frames, ending, pointer }, from, show) {
  const start = performance.now() - 1000 * (frames[from - 1]?.seconds ?? 0);
  let request = requestAnimationFrame(step);
  function step() {
    const seconds = (performance.now() - start) / 1000;
    const next = frames.findIndex((frame, index) => index === ending || (frame.seconds ?? 0) > seconds);
    const place = pointer.findLast(([time]) => time <= seconds);
    if (next !== ending) request = requestAnimationFrame(step);
    show(next, place && [place[1], place[2]]);
  }
  return () => cancelAnimationFrame(request);
}
