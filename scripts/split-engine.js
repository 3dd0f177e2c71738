// Divides the engine into its parts, by the code that only the `#[wasm_split(PART)]` functions of each reach.
// That must come before wasm-bindgen, so this starts from cargo's output and replaces Trunk's binding.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PARTS } from "../public/engine-files.js";

/** @type {(tool: string, ...args: string[]) => string} */
const run = (tool, ...args) => execFileSync(tool, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

const site = process.argv[2];
const target = JSON.parse(run("cargo", "metadata", "--format-version=1", "--no-deps")).target_directory;
const profile = process.env.TRUNK_PROFILE === "release" ? "page" : "debug";

const parts = mkdtempSync(join(tmpdir(), "replay-lab-"));
try {
  run("wasm-split-cli", `${target}/wasm32-unknown-unknown/${profile}/page.wasm`, parts);
  // A further part imports the table of functions, which is one of the linker's exports.
  const binding = ["--target=web", "--no-typescript", "--keep-lld-exports", "--out-name=page", `--out-dir=${site}`];
  run("wasm-bindgen", ...binding, `${parts}/main.wasm`);
  for (const part of PARTS) copyFileSync(`${parts}/split_${part}.wasm`, `${site}/page_${part}.wasm`);
  const [chunk] = readdirSync(parts).filter((name) => name.startsWith("chunk_"));
  copyFileSync(`${parts}/${chunk}`, `${site}/page_shared.wasm`);
} finally {
  rmSync(parts, { recursive: true });
}
