// Reads and writes that wait, as a native program's do.
import { readSync, writeSync } from "node:fs";
import { isatty } from "node:tty";

/** @type {(error: unknown) => string} */
export const codeOf = (error) => /** @type {NodeJS.ErrnoException} */ (error).code ?? "";

/**
 * A pipe that is shared with another Node process may be set not to block. It then refuses while it is full or empty.
 * @type {(attempt: () => number) => number}
 */
function patiently(attempt) {
  for (;;) {
    try {
      return attempt();
    } catch (error) {
      // This is how a pipe ends on Windows.
      if (codeOf(error) === "EOF") return 0;
      if (codeOf(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

/** @type {(fd: number, into: Uint8Array) => number} */
export const read = (fd, into) => patiently(() => readSync(fd, into));

/** @type {(fd: number, bytes: Uint8Array) => number} */
export function write(fd, bytes) {
  if (![1, 2].includes(fd) || !isatty(fd)) return patiently(() => writeSync(fd, bytes));
  // A console on Windows takes UTF-8 only through Node's own stream.
  (fd === 1 ? process.stdout : process.stderr).write(Buffer.from(bytes));
  return bytes.length;
}
