// Draws motion over a playground. The engine's cues say what has happened, in src/view/motion.rs.
// The page draws its new picture at once, and this only lays shapes over it, so any end to the motion is the right one.
import { Canvas, stopMotion } from "./canvas.js";
import { CUES } from "./cues.js";
import { slide } from "./slides.js";
import { Snapshot } from "./snapshot.js";

/** @import { Cue } from "./cues.js" */

/** In lengths of one movement: from one cue to the next of its kind, to one of another kind, and to the last. */
const STAGGER = 0.2;
const TURN = 0.7;
const LATEST_START = 2;

/**
 * When each cue begins, in lengths of one movement.
 * @type {(cues: Cue[]) => number[]}
 */
function starts(cues) {
  let time = 0;
  const times = cues.map((cue, index) => {
    if (index > 0) time += cue.kind === cues[index - 1].kind ? STAGGER : TURN;
    return time;
  });
  return times.map((start) => start * Math.min(1, LATEST_START / (time || 1)));
}

/**
 * Runs `act` when the page has its new layout, and before that is painted.
 * An observer is called after every animation frame's callback, among which are the page's own scrolls.
 * @type {(root: Element, act: () => void) => () => void}
 */
function beforePaint(root, act) {
  const observer = new ResizeObserver(() => {
    observer.disconnect();
    act();
  });
  observer.observe(root);
  return () => observer.disconnect();
}

/**
 * Moves things in any playground under `container`, from now on.
 * @param {HTMLElement} container
 */
export function followMotion(container) {
  let forget = () => {};
  container.addEventListener("motion", (event) => {
    const root = /** @type {HTMLElement} */ (event.target);
    /** @type {{ length: number, cues: Cue[] }} */
    const { length, cues } = JSON.parse(/** @type {CustomEvent} */ (event).detail);
    forget();
    if (length === 0 || matchMedia("(prefers-reduced-motion: reduce)").matches) return stopMotion(root);
    const before = new Snapshot(root);
    forget = beforePaint(root, () => {
      const times = starts(cues);
      /** @type {(kinds: string[]) => number} */
      const startOf = (kinds) => times[cues.findIndex((cue) => kinds.includes(cue.kind))] ?? 0;
      const canvas = new Canvas(root, length);
      slide(canvas.from(startOf(["poll", "reset", "jump"])), canvas.from(startOf(["effect", "repeat"])), before);
      for (const [index, cue] of cues.entries()) CUES[cue.kind](canvas.from(times[index], cue.kind), cue, before);
      canvas.play();
    });
  });
}
