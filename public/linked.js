// What a built site has as page.js: wasm-bindgen's script, joined with the loader of the engine's parts.
export * from "./page.js";
export { loadLater, loadNext, startEngine, takePartsFrom } from "./parts.js";
