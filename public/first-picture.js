// Shows the first story before the engine has arrived, as scripts/first-picture.js has had the engine draw it.
// What the user does with it meanwhile is done again on the engine's own page.
import { all, make } from "./dom.js";

/** Anything else that is stored may be work to go on with, or a choice of another view. */
const HARMLESS_KEY = /^(?!replay-lab\.)|\.(language|practice|progress)$/;
/** The longest that a press delays the engine, in milliseconds. */
const LONGEST_PRESS = 1000;
/** The controls that each kind of event works. */
const CONTROLS = { click: "button, .pin", input: "input, select" };

function storedKeys() {
  try {
    return [...Object.keys(localStorage), ...Object.keys(sessionStorage)];
  } catch {
    // The browser forbids storage.
    return [];
  }
}

const opensFirstStory = () =>
  ["", "#playground"].includes(location.hash) && storedKeys().every((key) => HARMLESS_KEY.test(key));

/**
 * A strict policy forbids the `style` attribute, but not this.
 * @param {Element} root
 */
function applyStyles(root) {
  for (const element of all(root, "[data-style]")) element.style.cssText = element.dataset.style ?? "";
}

/**
 * Places the flags and scrolls the lane, as the engine does for a lane of this width.
 * @param {HTMLElement} lane
 */
function fit(lane) {
  const width = lane.clientWidth;
  const layouts = /** @type {HTMLTemplateElement[]} */ (all(lane, "template"));
  const layout = layouts.findLast(({ dataset }) => Number(dataset.from) <= width) ?? layouts[0];
  const tape = /** @type {HTMLElement} */ (lane.firstElementChild);
  tape.dataset.style = layout.dataset.tape;
  tape.append(layout.content);
  for (const other of layouts) other.remove();
  applyStyles(lane);
  /** @type {[number, number][]} */
  const scrolls = JSON.parse(lane.dataset.scrolls ?? "");
  const [, left] = scrolls.findLast(([from]) => from <= width) ?? scrolls[0];
  if (left > 0) lane.scrollLeft = left;
}

/**
 * Scrolls a card that is too low for all it holds to its lane, as `reveal` in src/ui/dom.rs does.
 * @param {HTMLElement} card
 */
function revealLane(card) {
  const [outer, inner] = [card, ...all(card, ".lane")].map((element) => element.getBoundingClientRect());
  card.scrollBy(0, Math.min(Math.max(inner.bottom - outer.bottom, 0), inner.top - outer.top));
}

/**
 * What tells an element from the others, in the picture and in the engine's page alike.
 * @type {(element: Element) => string}
 */
const likeness = (element) =>
  [element.tagName, element.className, element.ariaLabel, element.matches("a, button") && element.textContent].join();

export class FirstPicture {
  /** Settles once no press is under way. One that began on the picture and ended on the page would be no click. */
  released = Promise.resolve();
  #root;
  /** Says that Replay Lab is loading. */
  #loading;
  /** @type {Set<HTMLElement>} */
  #used = new Set();
  /** @type {Set<HTMLElement>} */
  #scrolled = new Set();
  #shown = new AbortController();

  /**
   * Draws the picture in the place of the root's words, if the engine is going to draw the same.
   * @type {(root: HTMLElement, language: string) => FirstPicture | undefined}
   */
  static show(root, language) {
    const template = document.querySelector(`template[lang="${language}"]`);
    return template instanceof HTMLTemplateElement && opensFirstStory() ? new this(root, template) : undefined;
  }

  /**
   * @param {HTMLElement} root
   * @param {HTMLTemplateElement} template
   */
  constructor(root, template) {
    const words = [...root.children];
    this.#root = root;
    this.#loading = make("div", { className: "toast", role: "status" }, words[0].textContent ?? "");
    root.replaceChildren(template.content);
    root.classList.add("first-picture");
    applyStyles(root);
    for (const lane of all(root, ".lane-scroll")) fit(lane);
    for (const card of all(root, ".tapes")) revealLane(card);

    const options = { signal: this.#shown.signal, capture: true };
    for (const [type, controls] of Object.entries(CONTROLS)) {
      root.addEventListener(
        type,
        ({ target }) => this.#hold(/** @type {Element} */ (target).closest(controls)),
        options,
      );
    }
    root.addEventListener("scroll", ({ target }) => this.#scrolled.add(/** @type {HTMLElement} */ (target)), options);
    root.addEventListener("pointerdown", () => this.#awaitRelease(), options);
    // A link leads to something that this picture is not.
    const leave = () => {
      if (opensFirstStory()) return;
      this.#used.clear();
      this.#scrolled.clear();
      this.end();
      root.replaceChildren(...words);
    };
    addEventListener("hashchange", leave, options);
  }

  /** @param {HTMLElement | null} control */
  #hold(control) {
    if (!control) return;
    this.#used.add(control);
    this.#root.querySelector(".toasts")?.append(this.#loading);
  }

  #awaitRelease() {
    this.released = new Promise((resolve) => {
      this.#root.addEventListener("click", () => resolve(), { once: true });
      setTimeout(resolve, LONGEST_PRESS);
    });
  }

  /** Stops listening. */
  end() {
    this.#shown.abort();
    this.#root.classList.remove("first-picture");
  }

  /**
   * Lets the engine draw its page, and takes the focus, the scrolling and the user's clicks over to that.
   * @param {() => void} mount
   */
  giveWay(mount) {
    const focused = this.#root.querySelector(":focus");
    const scrolls = [...this.#scrolled].map((element) => /** @type {const} */ ([element, element.scrollTop]));
    this.end();
    mount();
    /** @type {(element: Element) => HTMLElement | undefined} */
    const twinOf = (element) => all(this.#root, element.tagName).find((other) => likeness(other) === likeness(element));
    if (focused) twinOf(focused)?.focus({ preventScroll: true });
    for (const [element, top] of scrolls) twinOf(element)?.scrollTo({ top });
    // Each in a task of its own, so that the page has drawn what came before.
    for (const control of this.#used) {
      const twin = twinOf(control);
      if (twin) setTimeout(() => repeat(control, twin));
    }
  }
}

/**
 * Does to a control of the engine's page what the user has done to the picture's.
 * @type {(control: HTMLElement, twin: HTMLElement) => void}
 */
function repeat(control, twin) {
  if (!("value" in control) || control.matches(CONTROLS.click)) return twin.click();
  Object.assign(twin, { value: control.value });
  for (const type of ["input", "change"]) twin.dispatchEvent(new Event(type, { bubbles: true }));
}
