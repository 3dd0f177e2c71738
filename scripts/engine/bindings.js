// Trims what wasm-bindgen puts between the engine and its script. Each function changes the module, and returns the script.
import { block, list, number, SECTION } from "./binary.js";

/** @import { Module } from "./binary.js" */

/**
 * Leptos brings in classes for streams, which the page never makes.
 * @type {(module: Module, script: string) => string}
 */
export function dropStreams(module, script) {
  const exports = module.read(SECTION.export).list((reader) => ({
    name: reader.block().toString(),
    target: [number(reader.number()), number(reader.number())],
  }));
  const used = exports.filter(({ name }) => !name.includes("intounderlying"));
  module.section(SECTION.export).bytes = list(used.map(({ name, target }) => [block(name), ...target]));
  // Only those classes make promises, but the table of functions would keep this code.
  module.trap(/^js_sys::futures::future_to_promise/);
  return script.replace(/^export class IntoUnderlying.*?^\}\nif \(Symbol\.dispose\).*?$/gms, "");
}

/**
 * The name of each of wasm-bindgen's imports ends in a hash, which does not compress.
 * @type {(module: Module, script: string) => string}
 */
export function renameImports(module, script) {
  const imports = module.read(SECTION.import).list((reader) => ({
    from: block(reader.block()),
    name: reader.block().toString(),
    type: [number(reader.number()), number(reader.number())],
  }));
  const short = new Map(imports.map(({ name }, index) => [name, name.startsWith("__wb") ? `$${index}` : name]));
  module.section(SECTION.import).bytes = list(
    imports.map(({ from, name, type }) => [from, block(short.get(name) ?? name), ...type]),
  );
  return script.replace(/\b__wb\w+(?=:)/g, (name) => short.get(name) ?? name);
}
