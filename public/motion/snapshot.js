// The picture just before a change: where things stood, and what was there that may be gone afterwards.
import { all } from "../dom.js";
import { placeOf } from "./places.js";

/** @import { Place } from "./places.js" */
/** @typedef {{ element: HTMLElement, place: Place, text: string, consumer: string | undefined }} Seen */

/**
 * Where a flag's pole stands in its lane, in the lane's own pixels.
 * @type {(flag: HTMLElement) => number}
 */
export const poleOf = (flag) =>
  Number.parseFloat(flag.style.left) + Number.parseFloat(flag.style.getPropertyValue("--pole"));

/** @type {(gauge: HTMLElement) => number} */
export const shareOf = (gauge) => Number.parseFloat(gauge.style.getPropertyValue("--share")) / 100;

/** @type {(root: Element, selector: string) => Seen[]} */
function see(root, selector) {
  return all(root, selector).flatMap((element) => {
    const place = placeOf(element);
    const consumer = element.closest("[data-consumer]")?.getAttribute("data-consumer") ?? undefined;
    return place ? [{ element, place, text: element.textContent ?? "", consumer }] : [];
  });
}

export class Snapshot {
  /** @param {Element} root */
  constructor(root) {
    this.copies = see(root, ".copy");
    this.partitions = see(root, ".held");
    this.positions = see(root, ".flag.position .flag-text");
    this.sessions = see(root, ".session");
    this.poles = all(root, ".flag.pole").map((flag) => ({ flag, lane: flag.parentElement, x: poleOf(flag) }));
    this.shares = new Map(all(root, ".gauge").map((gauge) => [gauge, shareOf(gauge)]));
    /** Each copy's distance from the left of its row, and each row's from the top of its list. */
    this.offsets = new Map([
      ...all(root, ".copy").map((copy) => /** @type {const} */ ([copy, copy.offsetLeft])),
      ...all(root, ".effects li").map((row) => /** @type {const} */ ([row, row.offsetTop])),
    ]);
    /**
     * The partitions that have been sent on their way. One move may hand a partition on several times.
     * @type {Set<string | undefined>}
     */
    this.sent = new Set();
    this.cells = new Set(all(root, ".cell"));
    this.ghosts = new Set(all(root, ".segment.ghost"));
  }
}
