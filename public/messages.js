// Puts messages into words, for the engine and for these scripts. The sentences are in public/locales.
import { FluentBundle, FluentResource } from "@fluent/bundle";

/** The only language so far. */
export const LANGUAGE = "en";

/** @type {FluentBundle | undefined} */
let bundle;

/**
 * Takes every message from this Fluent text from now on.
 * @param {string} source
 */
export function setMessages(source) {
  bundle = new FluentBundle(LANGUAGE, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
}

/**
 * Fetches the language's messages, which scripts/join-messages.js has made into a module.
 * @param {string} site The address of the site's folder.
 * @param {string} [query] Follows the file's address.
 */
export async function loadMessages(site, query = "") {
  const module = await import(`${site}locales/${LANGUAGE}.js${query}`);
  setMessages(module.default);
}

/**
 * A message in words. Its id stands in for one that is missing.
 * @param {string} id
 * @param {Record<string, string | number>} [args]
 * @returns {string}
 */
export function message(id, args) {
  const pattern = bundle?.getMessage(id)?.value;
  // Given a list for its errors, Fluent throws none.
  return bundle && pattern ? bundle.formatPattern(pattern, args, []) : id;
}
