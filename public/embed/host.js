// The <replay-lab> element as a running example sees it: attributes in, events out.
import { message } from "../messages.js";

/** The words that each of these attributes may have. */
const WORDS = {
  panels: ["guide", "damage", "tape", "consumers", "details", "console"],
  controls: ["playback", "timeline", "jumps", "actions", "none"],
  theme: ["auto", "light", "dark"],
};

/** @type {(host: Element, attribute: string) => string[]} */
export const wordsOf = (host, attribute) => host.getAttribute(attribute)?.match(/\S+/g) ?? [];

/**
 * Throws if an attribute has a word that it does not take.
 * @param {Element} host
 */
export function checkAttributes(host) {
  for (const [attribute, words] of Object.entries(WORDS)) {
    const word = wordsOf(host, attribute).find((word) => !words.includes(word));
    const known = words.join(", ");
    if (word) throw new Error(message("loader-bad-attribute", { attribute, word, known }));
  }
}

/**
 * Raises the event `replay-lab-NAME`.
 * @type {(host: Element, name: string, detail?: object) => void}
 */
export function emit(host, name, detail) {
  host.dispatchEvent(new CustomEvent(`replay-lab-${name}`, { bubbles: true, composed: true, detail }));
}
