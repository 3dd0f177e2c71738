// Puts the manual's pages into a built site, beside the playground, which links to them.
import { readFileSync, writeFileSync } from "node:fs";
import { minifyCss } from "./bundler.js";
import { escapeHtml, formatter } from "./catalogue.js";
import { contentsOf } from "./manual/contents.js";
import { bodyOf } from "./manual/markdown.js";
import { CONTENTS, DOCS, titleOf } from "./manual/pages.js";

const site = process.argv[2];
const message = formatter();

/** @type {(name: string, title: string, body: string) => void} */
function writePage(name, title, body) {
  const current = name === CONTENTS ? ' aria-current="page"' : "";
  const page = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${escapeHtml(message("loader-manual-title", { title }))}</title>
<link rel="icon" href="icon.svg"><link rel="stylesheet" href="manual.css">
<nav><a href="./">${escapeHtml(message("loader-manual-back"))}</a>
<a href="${CONTENTS}.html"${current}>${escapeHtml(message("kit-manual-contents"))}</a></nav><main>
${body}
</main></html>
`;
  writeFileSync(`${site}/${name}.html`, page);
}

writeFileSync(`${site}/manual.css`, minifyCss(readFileSync("public/manual/manual.css", "utf8")));
for (const [name, markdown] of DOCS) writePage(name, titleOf(markdown), bodyOf(markdown));
const title = message("kit-manual-heading");
writePage(CONTENTS, title, `<h1>${escapeHtml(title)}</h1>\n${contentsOf(readFileSync("README.md", "utf8"), DOCS)}`);
