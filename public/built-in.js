// The few messages that must show when no other file could be fetched. They need no Fluent library.

/**
 * A message in words. scripts/bundler.js supplies the sentences of the script that imports this.
 * @param {string} id
 * @param {Record<string, unknown>} [args]
 * @returns {string}
 */
export const message = (id, args = {}) =>
  BUILT_IN_MESSAGES[id].replace(/\{\$(\w+)\}/g, (_, name) => String(args[name]));
