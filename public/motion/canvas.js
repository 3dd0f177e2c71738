// The few movements that all cues are made of. Only transform and opacity are animated.
import { make } from "../dom.js";

/** @import { Place } from "./places.js" */
/** @typedef {{ after?: number, lasts?: number, easing?: string, pseudoElement?: string }} Timing In lengths of one movement. */

const SVG = "http://www.w3.org/2000/svg";
const ARC_STEPS = 12;
/** In pixels of width, for a pulse. */
const MOST_GROWTH = 32;

/** @type {WeakMap<Element, Set<Animation>>} */
const running = new WeakMap();

/**
 * Ends all motion in a playground, which leaves its picture as the page has drawn it.
 * @param {Element} root
 */
export function stopMotion(root) {
  for (const animation of running.get(root) ?? []) animation.cancel();
  for (const layer of root.querySelectorAll(":scope > .motion")) layer.remove();
}

/** A sheet over the playground, for the movements of one change. */
export class Canvas {
  #length;
  #start = 0;
  #name = "";
  #layer = make("div", { className: "motion", ariaHidden: "true" });
  /**
   * They begin together, once all is measured, since a moving element is not where it will end.
   * @type {(() => Animation)[]}
   */
  #planned = [];
  #origin;

  /**
   * @param {HTMLElement} root
   * @param {number} length Of one movement, in milliseconds.
   */
  constructor(root, length) {
    this.root = root;
    this.#length = length;
    this.#origin = root.getBoundingClientRect();
  }

  /**
   * The same sheet, for movements that begin later. `name` becomes the id of their animations.
   * @param {number} start
   */
  from(start, name = "") {
    const later = new Canvas(this.root, this.#length);
    later.#start = start;
    later.#name = name;
    later.#layer = this.#layer;
    later.#planned = this.#planned;
    return later;
  }

  /** Begins all that has been planned, and takes the sheet away after it. */
  play() {
    if (this.#layer.hasChildNodes()) this.root.append(this.#layer);
    const all = running.get(this.root) ?? new Set();
    running.set(this.root, all);
    const ends = this.#planned.map(async (begin) => {
      const animation = begin();
      all.add(animation);
      await Promise.allSettled([animation.finished]);
      all.delete(animation);
    });
    Promise.all(ends).then(() => this.#layer.remove());
  }

  /**
   * @param {Element | null | undefined} element
   * @param {Keyframe[]} frames
   * @param {Timing} timing
   */
  animate(element, frames, { after = 0, lasts = 1, easing = "ease-in-out", pseudoElement } = {}, id = this.#name) {
    if (!element) return;
    const delay = (this.#start + after) * this.#length;
    const duration = lasts * this.#length;
    this.#planned.push(() =>
      element.animate(frames, { id, delay, duration, easing, pseudoElement, fill: "backwards" }),
    );
  }

  /**
   * A shape that is unseen until it is animated. One with a `size` is as large as that, and any other fits its text.
   * @param {string} look Its classes.
   * @param {string} text
   * @param {Place} place
   * @param {{ width: number, height: number }} [size]
   */
  shape(look, text, place, size) {
    const shape = make("div", { className: `shape ${look}` }, text);
    // Words must not leave the sheet, which would cut them off.
    const margin = size ? 0 : Math.min(text.length * 4.5 + 12, this.#origin.width / 2);
    const x = Math.min(Math.max(place.x - this.#origin.left, margin), this.#origin.width - margin);
    shape.style.left = `${x}px`;
    shape.style.top = `${place.y - this.#origin.top}px`;
    if (size) Object.assign(shape.style, { width: `${size.width}px`, height: `${size.height}px` });
    this.#layer.append(shape);
    return shape;
  }

  /**
   * Sends a shape along an arc, which shows as a dashed line meanwhile.
   * @param {string} look
   * @param {string} text
   * @param {Place | undefined} from
   * @param {Place | undefined} to
   * @param {Timing & { size?: Place, stays?: number }} timing `stays` is how long it can then be read.
   */
  fly(look, text, from, to, { after = 0, size, stays = 0 } = {}) {
    if (!from || !to) return;
    const [dx, dy] = [from.x - to.x, from.y - to.y];
    // A level flight rises over what lies between, and a steep one hardly does.
    const rise = Math.min(60, Math.abs(dx) / 4, Math.max(0, 2 * (Math.min(from.y, to.y) - this.#origin.top) - 50));
    const lasts = 1 + stays;
    const frames = Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
      const left = (1 + Math.cos((Math.PI * step) / ARC_STEPS)) / 2;
      const lift = 4 * left * (1 - left);
      const transform = `translate(${dx * left}px, ${dy * left - (rise * lift) / 2}px) rotate(${size ? lift * 8 : 0}deg)`;
      return { transform, opacity: step === 0 ? 0 : 1, offset: step / ARC_STEPS / lasts };
    });
    const rest = [
      { transform: "none", opacity: 1, offset: (1 + stays * 0.7) / lasts },
      { transform: "none", opacity: stays ? 0 : 1 },
    ];
    this.#trail(look, from, to, rise, after);
    this.animate(this.shape(look, text, to, size), [...frames, ...rest], { after, lasts, easing: "linear" });
  }

  /** @type {(look: string, from: Place, to: Place, rise: number, after: number) => void} */
  #trail(look, from, to, rise, after) {
    const svg = document.createElementNS(SVG, "svg");
    const path = svg.appendChild(document.createElementNS(SVG, "path"));
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    svg.setAttribute("class", `trail ${look}`);
    path.setAttribute(
      "d",
      `M${from.x - this.#origin.left} ${from.y - this.#origin.top}q${dx / 2} ${dy / 2 - rise} ${dx} ${dy}`,
    );
    this.#layer.prepend(svg);
    this.animate(svg, [{ opacity: 0 }, { opacity: 0.8 }, { opacity: 0.8 }, { opacity: 0 }], { after, lasts: 1.2 });
  }

  /**
   * Keeps an element unseen until a shape that flies to it has landed.
   * @type {(element: Element | null | undefined, after?: number) => void}
   */
  receive(element, after = 0) {
    this.animate(element, [{ opacity: 0 }, { opacity: 1 }], { after: after + 0.9, lasts: 0.1 });
  }

  /** @type {(element: Element | null | undefined, after?: number, scale?: number) => void} */
  pulse(element, after = 0, scale = 1.25) {
    // A wide thing would cover its neighbours.
    const limited = Math.min(scale, 1 + MOST_GROWTH / (element?.getBoundingClientRect().width || 1));
    const frames = [{ transform: "none" }, { transform: `scale(${limited})` }, { transform: "none" }];
    this.animate(element, frames, { after, lasts: 0.6 });
  }

  /**
   * Lets a shape fall from where something stood that is gone.
   * @type {(look: string, text: string, place: Place, after?: number) => void}
   */
  drop(look, text, place, after = 0) {
    const frames = [
      { opacity: 1, transform: "none" },
      { opacity: 0.9, offset: 0.5 },
      { opacity: 0, transform: "translate(10px, 70px) rotate(25deg)" },
    ];
    this.animate(this.shape(look, text, place, place), frames, { after, lasts: 1.4, easing: "ease-in" });
  }

  /**
   * Shows words above a place for long enough to be read.
   * @type {(look: string, text: string, place: Place | undefined, after?: number) => void}
   */
  say(look, text, place, after = 0) {
    if (!place || !text) return;
    const frames = [
      { opacity: 0, transform: "scale(0.6)" },
      { opacity: 1, transform: "none", offset: 0.12 },
      { opacity: 1, offset: 0.85 },
      { opacity: 0, transform: "none" },
    ];
    const above = { ...place, y: Math.max(place.y - place.height / 2 - 16, this.#origin.top + 14) };
    this.animate(this.shape(`words ${look}`, text, above), frames, { after, lasts: 2.4, easing: "linear" });
  }

  /**
   * Draws a band from one place along a lane to another.
   * @type {(look: string, from: Place | undefined, to: Place | undefined) => void}
   */
  sweep(look, from, to) {
    if (!from || !to || from.x === to.x) return;
    const size = { width: Math.abs(to.x - from.x), height: from.height + 6 };
    const band = this.shape(`band ${look}`, "", { ...from, x: (from.x + to.x) / 2 }, size);
    band.style.transformOrigin = to.x > from.x ? "left" : "right";
    const frames = [
      { opacity: 1, transform: "scaleX(0)", easing: "ease-in-out" },
      { opacity: 1, transform: "none", offset: 0.5 },
      { opacity: 0, transform: "none" },
    ];
    this.animate(band, frames, { lasts: 2, easing: "linear" });
  }
}
