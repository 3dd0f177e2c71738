// Packs the engine's first part with xz, which makes it a fifth smaller than gzip does. public/parts.js unpacks it.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { compress } from "compress-utils/xz";
import { FIRST_FILE } from "../public/engine-files.js";

/** A higher level saves nothing, and takes more of the browser's memory. A debug build is too large to wait for. */
const level = process.env.TRUNK_PROFILE === "debug" ? 1 : 6;

const plain = `${process.argv[2]}/page_bg.wasm`;
writeFileSync(`${process.argv[2]}/${FIRST_FILE}`, await compress(readFileSync(plain), { level }));
rmSync(plain);
