// Starts the engine, and adds its further parts when src/ui/download.rs asks for them. It stands in for the script that
// wasm-split-cli writes, which could not take the parts from the offline copy, and never answers at once.
import { XzReadableStream } from "xz-decompress";
import { FIRST_FILE, FURTHER_FILES, PART_FILES } from "./engine-files.js";
import init, { initSync } from "./page.js";
import { untilLoaded } from "./retry.js";

/** @import { Part } from "./engine-files.js" */
/** @import { Sources } from "./page.js" */

const WASM = "application/wasm";

/** @type {Sources} */
const sources = {
  // After a failure the cache may hold an error page, or a damaged file.
  file: (name, query) => fetch(new URL(name, import.meta.url), { cache: query ? "reload" : "default" }),
  words: async () => {},
};

/** @type {(others: Partial<Sources>) => void} */
export const takePartsFrom = (others) => void Object.assign(sources, others);

/** Fetches the first part, and compiles it while it arrives. */
export const startEngine = untilLoaded(async (query) => {
  const { ok, status, body } = await sources.file(FIRST_FILE, query);
  if (!ok || !body) throw new Error(`${FIRST_FILE}: ${status}`);
  return init({ module_or_path: new Response(new XzReadableStream(body), { headers: { "Content-Type": WASM } }) });
});

/** @type {(name: string, query: string) => Promise<unknown>} */
async function addFile(name, query) {
  const response = await sources.file(name, query);
  const imports = { __wasm_split: initSync() };
  // Only streaming puts the file's address in a panic's stack, where embed/engine.js looks for it.
  if (response.headers.get("Content-Type") === WASM) return WebAssembly.instantiateStreaming(response, imports);
  return WebAssembly.instantiate(await response.arrayBuffer(), imports);
}

const files = Object.fromEntries(FURTHER_FILES.map((name) => [name, untilLoaded((query) => addFile(name, query))]));

/** @type {Set<Part>} */
const arrived = new Set();

/** @type {(part: Part, before?: () => Promise<void>) => () => Promise<void>} */
const loaderOf = (part, before) =>
  untilLoaded(async (query) => {
    await Promise.all([before?.(), sources.words(part, query), ...PART_FILES[part].map((name) => files[name]())]);
    arrived.add(part);
  });

/** Each adds its part to the engine, which must have started. */
export const loadNext = loaderOf("next");
export const loadLater = loaderOf("later", loadNext);

/**
 * What the engine imports for a part. It tells the engine whether the part has arrived, at once if it has.
 * @param {Part} part
 * @param {() => Promise<void>} load
 * @returns {(callback: number, data: number) => void} `callback` is a place in the engine's table of functions.
 */
const importFor = (part, load) => (callback, data) => {
  const answer = () => initSync().__indirect_function_table.get(callback)(data, arrived.has(part));
  if (arrived.has(part)) answer();
  else load().then(answer, answer);
};

export const __wasm_split_load_next = importFor("next", loadNext);
export const __wasm_split_load_later = importFor("later", loadLater);
