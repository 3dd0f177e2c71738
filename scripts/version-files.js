// Moves the files that work only with each other into a folder that is named for their contents.
// No cache can then hand a visitor the script of one build with the engine of another.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { FIRST_FILE, FURTHER_FILES } from "../public/engine-files.js";

const site = process.argv[2];
/** Each has a file for each language. */
const FOLDERS = ["locales", "search"];
const words = FOLDERS.flatMap((folder) => readdirSync(`${site}/${folder}`).map((name) => `${folder}/${name}`));
const files = ["start.js", "page.js", FIRST_FILE, ...FURTHER_FILES, "page.css", "embed/widget.js", ...words];

const hash = createHash("sha256");
for (const file of files) hash.update(readFileSync(`${site}/${file}`));
const build = hash.digest("hex").slice(0, 12);

for (const file of files) {
  const path = `${site}/builds/${build}/${file}`;
  mkdirSync(dirname(path), { recursive: true });
  renameSync(`${site}/${file}`, path);
}
for (const folder of FOLDERS) rmdirSync(`${site}/${folder}`);

for (const entry of ["index.html", "replay-lab.js"]) {
  let text = readFileSync(`${site}/${entry}`, "utf8").replace('"loader.js"', `"loader.js?build=${build}"`);
  for (const file of files) {
    for (const spelt of [file, `./${file}`]) text = text.replaceAll(`"${spelt}"`, `"./builds/${build}/${file}"`);
  }
  if (!text.includes(build)) throw new Error(`${entry} names no file of the build.`);
  writeFileSync(`${site}/${entry}`, text);
}
