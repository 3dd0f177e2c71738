// Fetches the engine's later part when src/ui/download.rs asks for it. It stands in for the script that wasm-split-cli
// writes, which could not take the part from the offline copy, and never answers at once.
import { initSync } from "./page.js";

let hasArrived = false;
/** @type {RequestCache} */
let cache = "default";

/**
 * Adds the later part to the engine, which must have started.
 * @param {Response} response
 */
export async function startLater(response) {
  const imports = { __wasm_split: initSync() };
  // Only streaming puts the file's address in a panic's stack, where embed/engine.js looks for it.
  if (response.headers.get("Content-Type") === "application/wasm") {
    await WebAssembly.instantiateStreaming(response, imports);
  } else {
    await WebAssembly.instantiate(await response.arrayBuffer(), imports);
  }
  hasArrived = true;
}

async function fetchLater() {
  try {
    await startLater(await fetch(new URL("page_later.wasm", import.meta.url), { cache }));
  } catch {
    // The cache may now hold an error page, or a damaged file.
    cache = "reload";
  }
}

/**
 * The engine imports this. It is told whether the part has arrived, at once if it has.
 * @param {number} callback A place in the engine's table of functions.
 * @param {number} data
 */
export function __wasm_split_load_later(callback, data) {
  const answer = () => initSync().__indirect_function_table.get(callback)(data, hasArrived);
  if (hasArrived) answer();
  else fetchLater().then(answer);
}
