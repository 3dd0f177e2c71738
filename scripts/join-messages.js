// Writes each language's messages into a built site, as `locales/LANGUAGE.js` and `LANGUAGE.PART.js`.
// Each is a module, so that every host compresses it, and a policy that allows the site's scripts allows it too.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { PART_FILES, PARTS } from "../public/engine-files.js";
import { ENGLISH, LANGUAGES } from "../public/languages.js";
import { messagesOf } from "./catalogue.js";
import { courseFile, EXAMPLE_FILES } from "./course.js";

const site = process.argv[2];
const scripts = readdirSync(site, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".js"));

/** The ending of each file of messages, and the code that it is for, in the order in which a page gets them. */
const code = [
  { ending: "js", files: [...scripts, "page_bg.wasm"] },
  ...PARTS.map((part) => ({ ending: `${part}.js`, files: PART_FILES[part] })),
].map(({ ending, files }) => ({ ending, text: files.map((path) => readFileSync(`${site}/${path}`, "latin1")).join() }));

/** Ids are always written out, so one that the site's code lacks belongs to the command line or to the build. */
const endings = new Map(
  [...messagesOf(ENGLISH).keys()].map((id) => [id, code.find(({ text }) => text.includes(id))?.ending]),
);

/**
 * Each line of the examples that the language translates, followed by its translation.
 * @type {(language: string) => string[]}
 */
const exampleLines = (language) =>
  EXAMPLE_FILES.flatMap((path) => {
    const [english, own] = [ENGLISH, language].map((each) => courseFile(each, path).split("\n"));
    return english.flatMap((line, index) => (line === own[index] ? [] : [line, own[index]]));
  });

mkdirSync(`${site}/locales`, { recursive: true });
for (const language of LANGUAGES) {
  const messages = [...messagesOf(language)];
  for (const { ending } of code) {
    const source = messages.flatMap(([id, entry]) => (endings.get(id) === ending ? [entry] : [])).join("\n");
    const lines = ending === "js" ? `export const exampleLines = ${JSON.stringify(exampleLines(language))};\n` : "";
    writeFileSync(`${site}/locales/${language}.${ending}`, `export default ${JSON.stringify(source)};\n${lines}`);
  }
}
