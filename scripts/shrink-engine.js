// Makes a release build's WebAssembly as small a download as it can. Trunk leaves wasm-opt to this script,
// since the first steps need the functions' names, which wasm-opt drops.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { FURTHER_FILES, MODULE_NAME } from "../public/engine-files.js";
import { Module } from "./engine/binary.js";
import { dropStreams, renameImports } from "./engine/bindings.js";
import { places } from "./engine/order.js";
import { stripPanics } from "./engine/panics.js";

/** These gave the smallest gzipped file. `--low-memory-unused` is sound since Rust's stack has its far end at address 0. */
const OPTIMISE = [
  "-Oz",
  "--enable-bulk-memory",
  "--enable-nontrapping-float-to-int",
  "--one-caller-inline-max-function-size=8",
  "--low-memory-unused",
  "--skip-pass=merge-similar-functions",
  "--skip-pass=local-cse",
  "--flatten",
  "--rereloop",
  "-Oz",
  "-Oz",
];
/** Without its stack optimisations, wasm-opt writes back more code than it read. */
const SORT = ["--reorder-functions-by-name", "--generate-stack-ir", "--optimize-stack-ir", "--shrink-level=2"];

const firstPath = `${process.argv[2]}/page_bg.wasm`;
const furtherPaths = FURTHER_FILES.map((name) => `${process.argv[2]}/${name}`);
const scriptPath = `${process.argv[2]}/page.js`;

/** @type {(module: Module, path: string, flags: string[]) => Module} */
function wasmOpt(module, path, flags) {
  writeFileSync(path, module.toBuffer());
  execFileSync("node_modules/.bin/wasm-opt", [path, "-o", path, ...flags], { stdio: "inherit" });
  return new Module(readFileSync(path));
}

/** @type {(module: Module, path: string) => Module} */
function writeOptimised(module, path) {
  const optimised = wasmOpt(module, path, OPTIMISE);
  // wasm-opt can sort only by name, so each function is named for its place.
  optimised.setNames(places(optimised.bodies()).map((place) => String(place).padStart(6, "0")));
  return wasmOpt(optimised, path, SORT);
}

const first = new Module(readFileSync(firstPath));
const further = furtherPaths.map((path) => new Module(readFileSync(path)));
stripPanics([first, ...further]);
writeFileSync(scriptPath, renameImports(first, dropStreams(first, readFileSync(scriptPath, "utf8"))));
const sorted = writeOptimised(first, firstPath);
sorted.setModuleName(MODULE_NAME);
writeFileSync(firstPath, sorted.toBuffer());
for (const [index, module] of further.entries()) {
  // wasm-split-cli writes a kind of name that wasm-opt would warn of.
  module.dropNames();
  writeOptimised(module, furtherPaths[index]);
}
