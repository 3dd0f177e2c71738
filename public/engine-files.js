// The files of the engine, which the build writes and public/parts.js loads.

/** All that it takes to open and play a story. Few hosts would send it smaller than gzip does, so the build packs it. */
export const FIRST_FILE = "page_bg.wasm.xz";

/** Each further part needs its own files, and those of the parts before it. The shared file has what both call. */
export const PART_FILES = {
  next: ["page_shared.wasm", "page_next.wasm"],
  later: ["page_later.wasm"],
};

/** @typedef {keyof typeof PART_FILES} Part */

export const PARTS = /** @type {Part[]} */ (Object.keys(PART_FILES));

export const FURTHER_FILES = Object.values(PART_FILES).flat();

/** The first part's name in a panic's stack, since a module that was unpacked has no address. */
export const MODULE_NAME = "replay_lab";
