// Makes one minified style sheet of a built page's many, so that a first visit asks for one.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { minifyCss } from "./bundler.js";

const STYLE_SHEET_LINK = /\s*<link\b[^>]*\bhref="?([^" >]+\.css)[^>]*>/g;

const site = process.argv[2];
const page = readFileSync(`${site}/index.html`, "utf8");
const paths = [...page.matchAll(STYLE_SHEET_LINK)].map(([, path]) => path);
const css = paths.map((path) => readFileSync(`${site}/${path}`, "utf8")).join("\n");
for (const path of paths) rmSync(`${site}/${path}`);
writeFileSync(`${site}/page.css`, minifyCss(css));

const relinked = page.replace(STYLE_SHEET_LINK, (_, path) =>
  path === paths[0] ? '<link rel="stylesheet" href="page.css">' : "",
);
writeFileSync(`${site}/index.html`, relinked);
