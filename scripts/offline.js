// Packs a built site into one file that makes no request.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { LANGUAGE } from "../public/messages.js";
import { bundle } from "./bundler.js";

const NAME = "replay-lab-offline.html";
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

const course = ["lessons", "challenges"].flatMap((folder) =>
  readdirSync(`${site}/${folder}`).map((name) => [`${folder}/${name}`, read(`${folder}/${name}`)]),
);
const manual = readdirSync("docs")
  .filter((name) => name.endsWith(".md"))
  .map((name) => name.replace(/md$/, "html"))
  .map((name) => [name, selfContained(read(name))]);
// By its text, since Node would take the file for CommonJS if the site were outside this package.
const module = `data:text/javascript,${encodeURIComponent(read(`locales/${LANGUAGE}.js`))}`;
const { default: messages } = await import(module);
const files = JSON.stringify({ course: Object.fromEntries(course), manual: Object.fromEntries(manual), messages });

const code = await bundle("offline.js", site, []);
if (/<\/script|<!--/i.test(code)) throw new Error("The page's code cannot stand inside a script element.");
const head = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<style>.replay-lab :is(a.offline, .button.embed) { display: none; }</style>
<script type="text/plain" id="engine">${packed(readFileSync(`${site}/page_bg.wasm`))}</script>
<script type="text/plain" id="later">${packed(readFileSync(`${site}/page_later.wasm`))}</script>
<script type="text/plain" id="files">${packed(files)}</script>
<script type="module">${code}</script>`;

const loader = /<script[^>]*loader\.js[^>]*><\/script>/;
// `trunk serve` adds a script that reloads the page, and would look for its server.
const page = selfContained(read("index.html").replace(/<script>.*?<\/script>/gs, ""));
if (!loader.test(page)) throw new Error("index.html has no loader to replace.");
writeFileSync(
  `${site}/${NAME}`,
  page.replace(loader, () => head),
);
