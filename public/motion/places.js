// Finds the things that a cue names, and where they are on the screen.
import { all } from "../dom.js";

/** @typedef {{ x: number, y: number, width: number, height: number }} Place Its centre and its size. */

/** What is scrolled out of one of these is taken to be at its edge. */
const SCROLLERS = ".lane-scroll, .tapes, .code, .others, .panel, .stage, .column";

/**
 * The first element that matches one of the selectors and is drawn.
 * @type {(root: Element | undefined, ...selectors: string[]) => HTMLElement | undefined}
 */
export function drawn(root, ...selectors) {
  return selectors.flatMap((selector) => all(root, selector)).find((element) => element.getClientRects().length > 0);
}

/**
 * Where an element is in the window. Safari before 26.4 and Chrome before 128 divide that by a lane's `zoom`.
 * @type {(element: Element) => DOMRect}
 */
function rectOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const lane = /** @type {HTMLElement | null} */ (element.closest(".lane-scroll"));
  const isDivided = lane && Math.abs(lane.getBoundingClientRect().width - lane.offsetWidth) < 1;
  const zoom = (isDivided && Number(getComputedStyle(lane).zoom)) || 1;
  return new DOMRect(x * zoom, y * zoom, width * zoom, height * zoom);
}

/** @type {(element: Element | undefined) => Place | undefined} */
export function placeOf(element) {
  if (!element?.getClientRects().length) return undefined;
  const { left, top, width, height } = rectOf(element);
  const place = { x: left + width / 2, y: top + height / 2, width, height };
  for (let frame = element.parentElement?.closest(SCROLLERS); frame; frame = frame.parentElement?.closest(SCROLLERS)) {
    const edges = rectOf(frame);
    if (edges.width === 0) continue;
    place.x = Math.min(Math.max(place.x, edges.left), edges.right);
    place.y = Math.min(Math.max(place.y, edges.top), edges.bottom);
  }
  return place;
}

/**
 * The line before the record at an offset, or the nearest edge of the lane's cells.
 * @type {(lane: Element | undefined, offset: string) => Place | undefined}
 */
export function placeBefore(lane, offset) {
  const cells = all(lane, ".cell");
  const next = cells.find((cell) => BigInt(cell.dataset.offset ?? 0) >= BigInt(offset));
  const place = placeOf((next ?? cells.at(-1))?.querySelector(".face") ?? undefined);
  return place && { ...place, x: place.x + ((next ? -1 : 1) * place.width) / 2 };
}
