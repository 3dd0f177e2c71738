// Puts messages into words, for the engine and for these scripts. The sentences are in public/locales.
import { FluentBundle, FluentResource } from "@fluent/bundle";

/**
 * What scripts/join-messages.js writes for a language.
 * @typedef {object} Words
 * @property {string} default The messages, as Fluent text.
 * @property {string[]} exampleLines Each title and caption of the examples in English, followed by its translation.
 */

/** @type {FluentBundle | undefined} */
let bundle;
/** @type {string[]} */
let exampleLines = [];
/** @type {import("./page.js").Sources["words"]} */
let addWords = async () => {};

/**
 * Takes every message from these words from now on.
 * @type {(language: string, words: Words) => void}
 */
export function setMessages(language, words) {
  bundle = bundleOf(language, words.default);
  exampleLines = words.exampleLines ?? [];
}

/**
 * Gives an engine that has started the words that are set, and the way to those of its further parts.
 * @param {Pick<typeof import("./page.js"), "takePartsFrom" | "use_messages">} engine
 */
export function shareMessages(engine) {
  engine.use_messages(message, exampleLines);
  engine.takePartsFrom({ words: addWords });
}

/** @type {(language: string, source: string) => FluentBundle} */
export function bundleOf(language, source) {
  const made = new FluentBundle(language, { useIsolating: false });
  made.addResource(new FluentResource(source));
  return made;
}

/**
 * Fetches a language's messages for the engine's first part.
 * @param {string} language
 * @param {string} build The address of the build's folder.
 * @param {string} [query] Follows the file's address.
 */
export async function loadMessages(language, build, query = "") {
  setMessages(language, await import(`${build}locales/${language}.js${query}`));
  addWords = async (part, query) => {
    /** @type {Words} */
    const words = await import(`${build}locales/${language}.${part}.js${query}`);
    bundle?.addResource(new FluentResource(words.default));
  };
}

/**
 * A message in words. Its id stands in for one that is missing.
 * @type {(from: FluentBundle | undefined, id: string, args?: Record<string, string | number>) => string}
 */
export function format(from, id, args) {
  const pattern = from?.getMessage(id)?.value;
  // Given a list for its errors, Fluent throws none.
  return from && pattern ? from.formatPattern(pattern, args, []) : id;
}

/**
 * A message in the reader's language.
 * @type {(id: string, args?: Record<string, string | number>) => string}
 */
export const message = (id, args) => format(bundle, id, args);
