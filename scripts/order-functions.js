// Puts functions with similar code next to each other in a built site's WebAssembly, to make the download smaller.
// Gzip finds repeats only within 32 kB, and generic code is repeated all over the module.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const CUSTOM_SECTION = 0;
const CODE_SECTION = 10;
const FUNCTION_NAMES = 1;
/** Two functions are similar if they share runs of this many bytes. */
const RUN = 6;
/** A run that more functions have is within gzip's reach wherever they stand. */
const MOST_USERS = 1000;
/** After this many bytes, a function has about a third of its influence on what comes next. */
const REACH = 10_000;
/** How much a common run, and a long function, count against a choice. Both were found by trial. */
const COMMONNESS_POWER = 0.8;
const SIZE_POWER = 0.7;

/** @type {(module: Buffer) => Buffer[]} */
function functionBodies(module) {
  let at = 8;
  const number = () => {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = module[at++];
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  };
  const block = () => {
    const length = number();
    at += length;
    return module.subarray(at - length, at);
  };
  while (number() !== CODE_SECTION) block();
  number();
  return Array.from({ length: number() }, block);
}

/**
 * For each function, the groups of functions with which it shares a run.
 * @type {(bodies: Buffer[]) => number[][][]}
 */
function sharedRuns(bodies) {
  /** @type {Map<string, number[]>} */
  const usersByRun = new Map();
  const runs = bodies.map((body, index) => {
    const own = [];
    for (let at = 0; at + RUN <= body.length; at++) {
      const run = body.toString("latin1", at, at + RUN);
      const users = usersByRun.get(run) ?? [];
      if (users.at(-1) === index) continue;
      users.push(index);
      usersByRun.set(run, users);
      own.push(users);
    }
    return own;
  });
  return runs.map((own) => own.filter((users) => users.length > 1 && users.length < MOST_USERS));
}

/**
 * The place of each function. The next is always the one that, for its size, shares most with the last few.
 * @type {(bodies: Buffer[]) => number[]}
 */
function places(bodies) {
  const runs = sharedRuns(bodies);
  const sizes = bodies.map((body) => (body.length + 20) ** SIZE_POWER);
  const shared = new Float64Array(bodies.length);
  const left = new Set(bodies.keys());
  const result = bodies.map(() => 0);
  for (let place = 0; left.size > 0; place++) {
    let [next] = left;
    for (const other of left) {
      if (shared[other] / sizes[other] > shared[next] / sizes[next]) next = other;
    }
    left.delete(next);
    result[next] = place;
    const fading = Math.exp(-bodies[next].length / REACH);
    for (const other of left) shared[other] *= fading;
    for (const users of runs[next]) {
      const rarity = users.length ** -COMMONNESS_POWER;
      for (const user of users) shared[user] += rarity;
    }
  }
  return result;
}

/** @type {(value: number) => number[]} */
const encoded = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...encoded(value >> 7)]);
/** @type {(bytes: Buffer | number[]) => number[]} */
const sized = (bytes) => [...encoded(bytes.length), ...bytes];

/**
 * A section that names each function for its place, since wasm-opt can sort only by name.
 * @type {(places: number[], imported: number) => Buffer}
 */
function nameSection(places, imported) {
  const names = places.flatMap((place, index) => [
    ...encoded(imported + index),
    ...sized(Buffer.from(String(place).padStart(6, "0"))),
  ]);
  const functions = [FUNCTION_NAMES, ...sized([...encoded(places.length), ...names])];
  return Buffer.from([CUSTOM_SECTION, ...sized([...sized(Buffer.from("name")), ...functions])]);
}

const path = `${process.argv[2]}/page_bg.wasm`;
const module = readFileSync(path);
const imports = WebAssembly.Module.imports(new WebAssembly.Module(module));
const imported = imports.filter(({ kind }) => kind === "function").length;
writeFileSync(path, Buffer.concat([module, nameSection(places(functionBodies(module)), imported)]));
// Without its stack optimisations, wasm-opt writes back more code than it read.
const flags = ["--reorder-functions-by-name", "--generate-stack-ir", "--optimize-stack-ir", "--shrink-level=2"];
execFileSync("node_modules/.bin/wasm-opt", [path, "-o", path, ...flags], { stdio: "inherit" });
