// Turns a page's Markdown into HTML.
import { marked } from "marked";

/**
 * The id that GitHub gives a heading, which lessons link to.
 * @type {(html: string) => string}
 */
const headingId = (html) =>
  html
    .toLowerCase()
    .replace(/<.*?>|&.*?;|[^a-z0-9 -]/g, "")
    .replaceAll(" ", "-");

/**
 * The manual runs no examples. So a block that would become one is shown as it is typed, with its fence.
 * @param {import("marked").Token} token
 */
function showFence(token) {
  if (token.type !== "code" || !/^replay-lab\b/.test(token.lang ?? "")) return;
  Object.assign(token, { text: token.raw.trim(), lang: "markdown" });
}

/** @type {(markdown: string) => string} */
export const bodyOf = (markdown) =>
  marked(markdown, { gfm: true, async: false, walkTokens: showFence })
    .replace(/href="([a-z-]+)\.md/g, 'href="$1.html')
    // Links into the source tree have nowhere to go, and become text.
    .replace(/<a href="\.\.[^"]*">/g, "<a>")
    // What may scroll must be within the keyboard's reach.
    .replace(/<(table|pre)>/g, '<$1 tabindex="0">')
    .replace(/<(h[23])>(.*?)<\/\1>/g, (_, tag, html) => `<${tag} id="${headingId(html)}">${html}</${tag}>`);
