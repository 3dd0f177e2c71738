// Runs a Rust program that was built for WASI as if it were a native one.
import { fileCalls, WORKING_FOLDER } from "./files.js";

/** The status with which a native program ends after a panic. */
const PANIC = 101;

/** Node warns that the module is experimental, and standard error belongs to the program. */
async function importQuietly() {
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    return await import("node:wasi");
  } finally {
    process.emitWarning = emitWarning;
  }
}

/**
 * The program splits a path only at `/`, which Windows takes too. Backslashes at the start stay, as in `\\server`.
 * @type {(word: string) => string}
 */
const withSlashes = (word) => (process.platform === "win32" ? word.replace(/(?<!^\\?)\\/g, "/") : word);

/**
 * @param {Uint8Array<ArrayBuffer>} program
 * @param {string[]} args Its name, and then its arguments.
 * @returns {Promise<number>} Its exit status.
 */
export async function runProgram(program, args) {
  const { WASI } = await importQuietly();
  const env = { ...process.env, PWD: WORKING_FOLDER };
  const wasi = new WASI({ version: "preview1", args: args.map(withSlashes), env, returnOnExit: true });
  const files = fileCalls(() => /** @type {WebAssembly.Memory} */ (instance.exports.memory).buffer);
  const imports = { wasi_snapshot_preview1: { ...wasi.wasiImport, ...files } };
  /** @type {WebAssembly.Instance} */
  const instance = new WebAssembly.Instance(new WebAssembly.Module(program), imports);
  try {
    return wasi.start(instance);
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    // After a panic, the program has said why already.
    if (error.message !== "unreachable") console.error(error.message);
    return PANIC;
  }
}
