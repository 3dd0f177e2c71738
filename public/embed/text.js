// Reads a scenario out of a host's page.

/**
 * A node's text. Highlighters end lines with elements.
 * @param {Node} node
 * @returns {string}
 */
function textOf(node) {
  if (node.nodeName === "BR") return "\n";
  // Sphinx writes line numbers into the text.
  if (node instanceof Element && node.matches(".linenos")) return "";
  return node instanceof Text ? node.data : [...node.childNodes].map(textOf).join("");
}

/**
 * The scenario in an element or a code block, without the buttons that highlighters put beside it.
 * @type {(host: Element) => string}
 */
export const scenarioOf = (host) => textOf(host.querySelector("pre code") ?? host.querySelector("pre") ?? host);
