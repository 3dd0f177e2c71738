// What stays on the page slides from where it stood to where it stands.
import { all } from "../dom.js";
import { poleOf, shareOf } from "./snapshot.js";

/** @import { Canvas } from "./canvas.js" */
/** @import { Snapshot } from "./snapshot.js" */

/**
 * Where a flag comes from. A new one has parted from the nearest on its left, or else from the lane's beginning.
 * @type {(flag: HTMLElement, before: Snapshot) => number}
 */
function originOf(flag, before) {
  const own = before.poles.find((pole) => pole.flag === flag);
  if (own) return own.x;
  if (!flag.matches(".committed, .position")) return poleOf(flag);
  const left = before.poles.filter(({ lane, x }) => lane === flag.parentElement && x < poleOf(flag));
  return Math.max(4, ...left.map(({ x }) => x));
}

/**
 * @param {Canvas} reading Begins with the move's reading, which moves flags.
 * @param {Canvas} working Begins with its effects, which move copies and rows.
 * @param {Snapshot} before
 */
export function slide(reading, working, before) {
  /** @type {(transform: string) => Keyframe[]} */
  const from = (transform) => [{ transform }, { transform: "none" }];
  for (const flag of all(reading.root, ".flag.pole")) {
    const distance = originOf(flag, before) - poleOf(flag);
    const name = flag.matches(".committed") ? "commit" : "flag";
    if (distance) reading.animate(flag, from(`translateX(${distance}px)`), {}, name);
  }
  for (const [gauge, share] of before.shares) {
    if (shareOf(gauge) === share) continue;
    const frames = [share, shareOf(gauge)].map((each) => ({ transform: `scaleX(${each})` }));
    reading.animate(gauge, frames, {}, gauge.matches(".age") ? "age" : "session");
  }
  for (const [element, offset] of before.offsets) {
    if (!element.isConnected) continue;
    const isCopy = element.matches(".copy");
    const distance = offset - (isCopy ? element.offsetLeft : element.offsetTop);
    if (distance)
      working.animate(element, from(`translate${isCopy ? "X" : "Y"}(${distance}px)`), { lasts: 0.6 }, "room");
  }
}
