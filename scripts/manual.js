// Puts the manual's pages into a built site, beside the playground, which links to them.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { marked } from "marked";
import { minifyCss } from "./bundler.js";
import { escapeHtml, formatter } from "./catalogue.js";

const site = process.argv[2];
const message = formatter();

/**
 * The id that GitHub gives a heading, which lessons link to.
 * @type {(html: string) => string}
 */
const headingId = (html) =>
  html
    .toLowerCase()
    .replace(/<.*?>|&.*?;|[^a-z0-9 -]/g, "")
    .replaceAll(" ", "-");

/** @type {(markdown: string) => string} */
const bodyOf = (markdown) =>
  marked(markdown, { gfm: true, async: false })
    .replace(/href="([a-z-]+)\.md/g, 'href="$1.html')
    // Links into the source tree have nowhere to go, and become text.
    .replace(/<a href="\.\.[^"]*">/g, "<a>")
    // What may scroll must be within the keyboard's reach.
    .replace(/<(table|pre)>/g, '<$1 tabindex="0">')
    .replace(/<(h[23])>(.*?)<\/\1>/g, (_, tag, html) => `<${tag} id="${headingId(html)}">${html}</${tag}>`);

/** @type {(markdown: string) => string} */
function pageOf(markdown) {
  const title = markdown.match(/^# (.*)/)?.[1] ?? "";
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${escapeHtml(message("loader-manual-title", { title }))}</title>
<link rel="icon" href="icon.svg"><link rel="stylesheet" href="manual.css">
<nav><a href="./">${escapeHtml(message("loader-manual-back"))}</a></nav><main>
${bodyOf(markdown)}
</main></html>
`;
}

writeFileSync(`${site}/manual.css`, minifyCss(readFileSync("public/manual/manual.css", "utf8")));
for (const name of readdirSync("docs").filter((name) => name.endsWith(".md"))) {
  writeFileSync(`${site}/${name.replace(/md$/, "html")}`, pageOf(readFileSync(`docs/${name}`, "utf8")));
}
