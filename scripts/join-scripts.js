// Writes a built site's scripts: one minified module for each that a page loads by its address.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { bundle, minifyCss } from "./bundler.js";

const ENTRIES = ["loader.js", "start.js", "replay-lab.js", "embed/widget.js", "embed/iframe.js"];
/** These are fetched later than what imports them, or are shared. */
const SEPARATE = ["page.js", "widget.js", "replay-lab.js"];

const site = process.argv[2];
mkdirSync(`${site}/embed`, { recursive: true });
for (const entry of ENTRIES) {
  const others = SEPARATE.filter((name) => !entry.endsWith(name));
  writeFileSync(`${site}/${entry}`, await bundle(entry, site, others));
}
// It is part of embed/widget.js now.
rmSync(`${site}/styles.js`);
writeFileSync(`${site}/page.js`, await bundle("linked.js", site, []));
writeFileSync(`${site}/embed/iframe.css`, minifyCss(readFileSync("public/embed/iframe.css", "utf8")));
