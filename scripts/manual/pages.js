// Which pages the manual has.
import { readdirSync, readFileSync } from "node:fs";

/** The Markdown of each page in docs/, by its name. */
export const DOCS = new Map(
  readdirSync("docs")
    .filter((file) => file.endsWith(".md"))
    .sort()
    .map((file) => [file.replace(/\.md$/, ""), readFileSync(`docs/${file}`, "utf8")]),
);

export const CONTENTS = "contents";

/** Each is NAME.html in a built site. */
export const PAGES = [CONTENTS, ...DOCS.keys()];

/** @type {(markdown: string) => string} */
export const titleOf = (markdown) => markdown.match(/^# (.*)/)?.[1] ?? "";
