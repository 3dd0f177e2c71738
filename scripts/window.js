// A window for the engine to draw in, in Node. It lays nothing out, so it is told how wide its elements are.
import { setImmediate } from "node:timers/promises";
import { JSDOM } from "jsdom";

/**
 * Opens a new window, with nothing stored, and lets Node's globals stand for it.
 * @returns {{ root: HTMLElement, resize: (width: number) => Promise<void>, close: () => void }}
 */
export function openWindow() {
  const { window } = new JSDOM("<div></div>", { url: "http://localhost/" });
  /** @type {(() => void)[]} */
  const observers = [];
  /** @type {FrameRequestCallback[]} */
  const frame = [];
  let width = 0;

  Object.defineProperty(window.Element.prototype, "clientWidth", { get: () => width });
  window.Element.prototype.scrollBy = () => {};
  window.requestAnimationFrame = (callback) => frame.push(callback);
  class ResizeObserver {
    /** @param {() => void} callback */
    constructor(callback) {
      observers.push(callback);
    }
    observe() {}
  }
  const classes = Object.getOwnPropertyNames(window).filter((name) =>
    /^(Window|Node|CustomEvent)$|Element$/.test(name),
  );
  const globals = Object.fromEntries(classes.map((name) => [name, window[name]]));
  Object.assign(globalThis, globals, { self: window, ResizeObserver });

  /** @type {(newWidth: number) => Promise<void>} */
  async function resize(newWidth) {
    width = newWidth;
    for (const observer of observers) observer();
    do {
      for (const callback of frame.splice(0)) callback(0);
      // Leptos draws in microtasks.
      await setImmediate();
    } while (frame.length > 0);
  }

  const root = /** @type {HTMLElement} */ (window.document.body.firstElementChild);
  return { root, resize, close: () => window.close() };
}
