// Divides the engine into page_bg.wasm and page_later.wasm, which has the code that only `#[wasm_split(later)]`
// functions reach. That must come before wasm-bindgen, so this starts from cargo's output and replaces Trunk's binding.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** @type {(tool: string, ...args: string[]) => string} */
const run = (tool, ...args) => execFileSync(tool, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

const site = process.argv[2];
const target = JSON.parse(run("cargo", "metadata", "--format-version=1", "--no-deps")).target_directory;
const profile = process.env.TRUNK_PROFILE === "release" ? "page" : "debug";

const parts = mkdtempSync(join(tmpdir(), "replay-lab-"));
try {
  run("wasm-split-cli", `${target}/wasm32-unknown-unknown/${profile}/page.wasm`, parts);
  // The later part imports the table of functions, which is one of the linker's exports.
  const binding = ["--target=web", "--no-typescript", "--keep-lld-exports", "--out-name=page", `--out-dir=${site}`];
  run("wasm-bindgen", ...binding, `${parts}/main.wasm`);
  copyFileSync(`${parts}/split_later.wasm`, `${site}/page_later.wasm`);
} finally {
  rmSync(parts, { recursive: true });
}
