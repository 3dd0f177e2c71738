// What a built site has as page.js: wasm-bindgen's script, joined with the loader of the later part.
export { startLater } from "./later.js";
export * from "./page.js";
export { default } from "./page.js";
