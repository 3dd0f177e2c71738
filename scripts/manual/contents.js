// The list on the manual's contents page. The README's table gives the order and what each page is about.
import { marked } from "marked";
import { bodyOf } from "./markdown.js";
import { titleOf } from "./pages.js";

/**
 * The rows of the README's tables that begin with a link into docs/, as Markdown, by the page's name.
 * @type {(readme: string) => Map<string, { title: string, about: string }>}
 */
function rowsOf(readme) {
  const rows = new Map();
  for (const token of marked.lexer(readme)) {
    for (const [page, about] of token.type === "table" ? token.rows : []) {
      const [, title, name] = page.text.match(/^\[(.+)\]\(docs\/(.+)\.md\)$/) ?? [];
      if (name) rows.set(name, { title, about: about.text });
    }
  }
  return rows;
}

/**
 * Every page, with links to its sections. Those that the README does not list come last.
 * @param {string} readme
 * @param {Map<string, string>} docs Each page's Markdown, by its name.
 * @returns {string}
 */
export function contentsOf(readme, docs) {
  const rows = rowsOf(readme);
  const entries = [...new Set([...rows.keys(), ...docs.keys()])].map((name) => {
    const markdown = docs.get(name);
    if (markdown === undefined) throw new Error(`README.md lists docs/${name}.md, and there is no such file.`);
    const { title, about } = rows.get(name) ?? { title: titleOf(markdown), about: "" };
    const sections = [...bodyOf(markdown).matchAll(/<h2 id="(.*?)">(.*?)<\/h2>/g)].map(
      ([, id, heading]) => `<li><a href="${name}.html#${id}">${heading}</a></li>`,
    );
    return `<section><h2><a href="${name}.html">${marked.parseInline(title)}</a></h2>
${bodyOf(about)}${sections.length ? `<ul>${sections.join("")}</ul>` : ""}</section>`;
  });
  return `<div class="contents">\n${entries.join("\n")}\n</div>`;
}
