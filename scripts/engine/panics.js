// Takes the words and the places of panics out of the engine. A browser shows neither: a panic is only a trap.
import { SECTION } from "./binary.js";

/** @import { Module } from "./binary.js" */

/** Functions of the standard library that never return. */
const PANICKING = new RegExp(
  `^(core|alloc)(\\[\\w+\\])?::(${[
    "panicking::",
    "option::(unwrap|expect)_failed",
    "result::unwrap_failed",
    "cell::panic_already_",
    "str::slice_error_fail",
    "slice::index::slice_index_fail",
    "raw_vec::capacity_overflow",
  ].join("|")})|^std(\\[\\w+\\])?::thread::local::panic_access_error`,
);
/** A `core::panic::Location` is four words: the address and the length of a file's name, a line, and a column. */
const LOCATION_BYTES = 16;

/**
 * Zeroes each location, and the name that it points to.
 * @param {Module[]} parts They share one memory, and a location in one may point to a name in another.
 */
function eraseLocations(parts) {
  const segments = parts.flatMap((part) =>
    part.read(SECTION.data).list((reader) => {
      // Its kind, and then `i32.const ADDRESS end`.
      const [, , address] = [reader.number(), reader.number(), reader.number(), reader.number()];
      return { address, bytes: reader.block() };
    }),
  );
  const memory = Buffer.alloc(Math.max(...segments.map(({ address, bytes }) => address + bytes.length)));
  for (const { address, bytes } of segments) memory.set(bytes, address);
  const erased = Buffer.from(memory);
  for (let at = 0; at + LOCATION_BYTES <= memory.length; at += 4) {
    const start = memory.readUInt32LE(at);
    const end = start + memory.readUInt32LE(at + 4);
    // Only such a name is followed by a zero.
    if (end - start < 300 && /^[ -~]+\.rs\0$/.test(memory.toString("latin1", start, end + 1))) {
      erased.fill(0, at, at + LOCATION_BYTES).fill(0, start, end);
    }
  }
  for (const { address, bytes } of segments) bytes.set(erased.subarray(address, address + bytes.length));
}

/** @param {Module[]} parts */
export function stripPanics(parts) {
  // wasm-opt then drops the code that prepares their arguments.
  for (const part of parts) part.trap(PANICKING);
  eraseLocations(parts);
}
