// Lets a scenario set the element's attributes, as `#| panels: tape`. Docs tools drop all else from a fenced block.

/** src/view/embed/options.rs reads these lines in the same way. */
const OPTION = /^\s*#\|[ \t]*(panels|controls|theme|at|autoplay)[ \t]*(?::(.*))?$/gm;

/**
 * Gives the element the options in its text. An attribute that its author has written outranks them.
 * @param {Element} host
 * @param {string} text
 * @param {Map<string, string>} given What earlier calls have set. It is kept up to date.
 */
export function applyOptions(host, text, given) {
  const wanted = new Map([...text.matchAll(OPTION)].map(([, name, value = ""]) => [name, value.trim()]));
  for (const [name, value] of given) {
    if (wanted.get(name) === value) continue;
    if (host.getAttribute(name) === value) host.removeAttribute(name);
    given.delete(name);
  }
  for (const [name, value] of wanted) {
    if (host.hasAttribute(name)) continue;
    host.setAttribute(name, value);
    given.set(name, value);
  }
}
