// The <replay-lab> element as a running example sees it: attributes in, events out.

/** @type {(host: Element, attribute: string) => string[]} */
export const wordsOf = (host, attribute) => host.getAttribute(attribute)?.match(/\S+/g) ?? [];

/**
 * Throws if an attribute has a word that it does not take.
 * @param {Element} host
 * @param {import("./engine.js").Engine} engine
 */
export function checkAttributes(host, engine) {
  for (const name of ["panels", "controls", "theme"]) engine.check_option(name, host.getAttribute(name) ?? "");
}

/**
 * Calls `listener` when an attribute changes that does not start the example again.
 * @type {(host: Element, listener: () => void, signal: AbortSignal) => void}
 */
export function watchAttributes(host, listener, signal) {
  const observer = new MutationObserver(listener);
  observer.observe(host, { attributeFilter: ["controls", "theme"] });
  signal.addEventListener("abort", () => observer.disconnect());
}

/**
 * Raises the event `replay-lab-NAME`.
 * @type {(host: Element, name: string, detail?: object) => void}
 */
export function emit(host, name, detail) {
  host.dispatchEvent(new CustomEvent(`replay-lab-${name}`, { bubbles: true, composed: true, detail }));
}
