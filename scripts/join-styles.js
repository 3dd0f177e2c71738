// Makes one style sheet of a built page's many, so that a first visit asks for one.
import { readFileSync, rmSync, writeFileSync } from "node:fs";

const site = process.argv[2];
/** @type {string[]} */
const sheets = [];
const page = readFileSync(`${site}/index.html`, "utf8").replace(
  /\s*<link\b[^>]*\bhref="?([^" >]+\.css)[^>]*>/g,
  (_, path) => {
    sheets.push(readFileSync(`${site}/${path}`, "utf8"));
    rmSync(`${site}/${path}`);
    return sheets.length === 1 ? '<link rel="stylesheet" href="page.css">' : "";
  },
);
writeFileSync(
  `${site}/page.css`,
  sheets
    .join("\n")
    .replace(/\/\*.*?\*\//gs, "")
    .replace(/^\s+/gm, ""),
);
writeFileSync(`${site}/index.html`, page);
