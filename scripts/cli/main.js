#!/usr/bin/env node
// `replay-lab`, a command of the npm package: the native command line, compiled to WebAssembly.
import { readFileSync } from "node:fs";
import { runProgram } from "./wasi.js";

const program = readFileSync(new URL("../../dist-cli/replay-lab.wasm", import.meta.url));
process.exitCode = await runProgram(program, ["replay-lab", ...process.argv.slice(2)]);
