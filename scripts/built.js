// Runs a built site's modules in Node.
import { readFileSync } from "node:fs";
import { PARTS } from "../public/engine-files.js";

let imports = 0;

/**
 * A new copy of a module. It is read as text, since Node would take the file for CommonJS if the site were outside this package.
 * @type {(path: string) => Promise<any>}
 */
const imported = (path) =>
  import(`data:text/javascript,${encodeURIComponent(`${readFileSync(path)}\n//# sourceURL=built-${imports++}.js`)}`);

/**
 * A language's messages for all the engine's parts.
 * @type {(folder: string, language: string) => Promise<import("../public/messages.js").Words>}
 */
export async function allWords(folder, language) {
  const endings = ["js", ...PARTS.map((part) => `${part}.js`)];
  const modules = await Promise.all(endings.map((ending) => imported(`${folder}/locales/${language}.${ending}`)));
  return { ...modules[0], default: modules.map((words) => words.default).join("\n") };
}

/**
 * A new engine, whose first part has started.
 * @type {(folder: string) => Promise<typeof import("../public/page.js")>}
 */
export async function newEngine(folder) {
  /** @type {typeof import("../public/page.js")} */
  const engine = await imported(`${folder}/page.js`);
  engine.takePartsFrom({ file: (name) => new Response(Uint8Array.from(readFileSync(`${folder}/${name}`))) });
  await engine.startEngine();
  return engine;
}
