// Packs a built site into one file that makes no request.
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { FIRST_FILE, FURTHER_FILES } from "../public/engine-files.js";
import { LANGUAGES } from "../public/languages.js";
import { allWords } from "./built.js";
import { bundle } from "./bundler.js";
import { COURSE_FILES, translationOf } from "./course.js";
import { KIT, OFFLINE, withoutLinksTo, withoutReloader } from "./downloads.js";
import { PAGES } from "./manual/pages.js";
import { prepareSearch } from "./search.js";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data: blob:";

const site = process.argv[2];
/** @type {(path: string) => string} */
const read = (path) => readFileSync(`${site}/${path}`, "utf8");
/** @type {(bytes: string | Buffer) => string} */
const packed = (bytes) => gzipSync(bytes, { level: 9 }).toString("base64");

/**
 * A page with its style sheets and its icon inside it, and no other links.
 * @type {(html: string) => string}
 */
const selfContained = (html) =>
  html.replace(/<link\b[^>]*\bhref="?([^" >]+)[^>]*>/g, (link, /** @type {string} */ path) => {
    if (link.includes("stylesheet")) return `<style>${read(path)}</style>`;
    return link.includes("icon") ? `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(read(path))}">` : "";
  });

const course = Object.fromEntries(COURSE_FILES.map((path) => [path, read(path)]));
const manual = PAGES.map((name) => [name, selfContained(withoutLinksTo([OFFLINE, KIT], read(`${name}.html`)))]);
// Not compressed, as public/offline-manual.js must read it at once. Either of these would upset a script element.
const pages = JSON.stringify(Object.fromEntries(manual)).replace(/<(?=\/?script|!--)/gi, "\\u003c");

/**
 * An element with all the words of one language, so that a reader unpacks only their own.
 * @type {(language: string) => Promise<string>}
 */
async function languageElement(language) {
  const words = await allWords(site, language);
  const translations = Object.fromEntries(COURSE_FILES.map((path) => [path, [...translationOf(language, path)]]));
  // The search takes the lessons' text from the files, which are all at hand.
  const search = { ...(await prepareSearch(language)), passages: {} };
  return `<script type="text/plain" id="language-${language}">${packed(JSON.stringify({ words, translations, search }))}</script>`;
}
const languages = await Promise.all(LANGUAGES.map(languageElement));

const engine = [FIRST_FILE, ...FURTHER_FILES].map(
  (name) => `<script type="text/plain" id="${name}">${packed(readFileSync(`${site}/${name}`))}</script>`,
);

const code = await bundle("offline.js", site, []);
if (/<\/script|<!--/i.test(code)) throw new Error("The page's code cannot stand inside a script element.");
const head = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<style>.replay-lab :is(a.offline, a.static-pages, .button.embed) { display: none; }</style>
${engine.join("\n")}
<script type="text/plain" id="files">${packed(JSON.stringify(course))}</script>
${languages.join("\n")}
<script type="application/json" id="manual">${pages}</script>
<script type="module">${code}</script>`;

const loader = /<script[^>]*loader\.js[^>]*><\/script>/;
const page = selfContained(withoutReloader(read("index.html")));
if (!loader.test(page)) throw new Error("index.html has no loader to replace.");
writeFileSync(
  `${site}/${OFFLINE}`,
  page.replace(loader, () => head),
);
