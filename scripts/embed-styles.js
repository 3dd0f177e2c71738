// Writes the element's style sheet into a built site: the page's own sheets, made to answer to the element's size.
// It is a module because a constructed sheet needs no place in the host's content security policy.
import { readFileSync, writeFileSync } from "node:fs";
import { minifyCss } from "./bundler.js";

/** The theme's colours that a host may set. */
const COLOURS = ["page", "card", "sunken", "line", "ink", "dim", "accent", "good", "warn", "bad"];
const PAGE_ONLY = /\/(course|present|saved|simple-layout|simple-phone|snippet|stopped)\.css$/;

const linked = [...readFileSync("index.html", "utf8").matchAll(/rel="css" href="(.+?)"/g)].map(([, path]) => path);
const paths = [
  ...linked.filter((path) => !PAGE_ONLY.test(path)),
  "public/styles/embed.css",
  "public/styles/figure.css",
];
let css = paths.map((path) => readFileSync(path, "utf8")).join("\n");

css = css.replace(/\/\*.*?\*\//gs, "").replace(/^\s+/gm, "");
// A narrow element is no reason for larger targets, as a narrow window is.
css = css.replace("(pointer: coarse), (max-width: 680px)", "(pointer: coarse)");
css = css.replace(/@media ([^{]*(?:width|height)[^{]*)\{/g, (_, /** @type {string} */ queries) => {
  const conditions = queries.split(",").map((query) => `(${query.trim()})`);
  return `@container lab ${conditions.join(" or ")} {`;
});
for (const name of COLOURS) {
  const declaration = new RegExp(`^--${name}: (.+);`, "m");
  if (!declaration.test(css)) throw new Error(`The theme has no --${name}, which hosts may set.`);
  css = css.replace(declaration, `--${name}: var(--replay-lab-${name}, $1);`);
}
writeFileSync(`${process.argv[2]}/styles.js`, `export default ${JSON.stringify(minifyCss(css))};\n`);
