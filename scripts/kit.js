// Packs a built site into the kit: a zip with the folder that a host copies, a sample page and a few lines of help.
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { sep } from "node:path";
import { zipSync } from "fflate";
import { minifyCss } from "./bundler.js";
import { KIT, withoutLinksTo, withoutReloader } from "./downloads.js";
import { readme, samplePage } from "./kit-texts.js";
import { PAGES } from "./manual/pages.js";

/** The same for every file, so that one site always gives the same bytes. A zip's times are local, as this date is. */
const OPTIONS = /** @type {const} */ ({ level: 9, mtime: new Date(2000, 0, 1), os: 3, attrs: 0o100644 * 2 ** 16 });

const site = process.argv[2];
const paths = readdirSync(site, { recursive: true, encoding: "utf8" })
  .map((path) => path.replaceAll(sep, "/"))
  .filter((path) => path !== KIT && statSync(`${site}/${path}`).isFile());

/** @type {Map<string, Buffer | string>} */
const folder = new Map(paths.map((path) => [path, readFileSync(`${site}/${path}`)]));
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) folder.set(licence, readFileSync(licence));
for (const page of PAGES.map((name) => `${name}.html`)) folder.set(page, withoutLinksTo([KIT], `${folder.get(page)}`));

// A sheet of its own, since a strict host forbids one that is inline.
folder.set("kit.css", minifyCss(readFileSync("public/kit/kit.css", "utf8")));
const index = withoutReloader(`${folder.get("index.html")}`);
if (!index.includes("</head>")) throw new Error("index.html has no place for the kit's style sheet.");
folder.set("index.html", index.replace("</head>", '<link rel="stylesheet" href="kit.css"></head>'));

/** @type {import("fflate").Zippable} */
const files = { "README.txt": Buffer.from(readme()), "sample.html": Buffer.from(samplePage()) };
for (const [path, contents] of [...folder].sort(([a], [b]) => (a < b ? -1 : 1))) {
  files[`replay-lab/${path}`] = Buffer.from(contents);
}
writeFileSync(`${site}/${KIT}`, zipSync(files, OPTIONS));
