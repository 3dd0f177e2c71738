// Reads and writes as much of WebAssembly's binary format as the build changes.
import { demangled } from "./names.js";

export const SECTION = { custom: 0, import: 2, export: 7, code: 10, data: 11 };
const HEADER_BYTES = 8;
const FUNCTION_KIND = 0;
const [MODULE_NAME, FUNCTION_NAMES] = [0, 1];
const [NO_LOCALS, UNREACHABLE, NOP, END] = [0x00, 0x00, 0x01, 0x0b];

/** @typedef {{ id: number, bytes: Buffer }} Section */

/** Goes through some bytes. What it returns shares their memory. */
export class Reader {
  #bytes;
  #at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.#bytes = bytes;
  }

  get isDone() {
    return this.#at >= this.#bytes.length;
  }

  /** An unsigned LEB128. */
  number() {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.#bytes[this.#at++];
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  /** Bytes that follow their length. */
  block() {
    const length = this.number();
    this.#at += length;
    return this.#bytes.subarray(this.#at - length, this.#at);
  }

  /**
   * Items that follow their count.
   * @template T
   * @param {(reader: Reader) => T} read
   * @returns {T[]}
   */
  list(read) {
    return Array.from({ length: this.number() }, () => read(this));
  }
}

/** @type {(value: number) => number[]} */
const digits = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...digits(value >> 7)]);

/** @type {(value: number) => Buffer} */
export const number = (value) => Buffer.from(digits(value));

/** @type {(bytes: Buffer | string) => Buffer} */
export const block = (bytes) => Buffer.concat([number(Buffer.byteLength(bytes)), Buffer.from(bytes)]);

/** @type {(items: Buffer[][]) => Buffer} */
export const list = (items) => Buffer.concat([number(items.length), ...items.flat()]);

/** @type {(bytes: Buffer) => Section[]} */
function sectionsOf(bytes) {
  const reader = new Reader(bytes);
  const sections = [];
  while (!reader.isDone) sections.push({ id: reader.number(), bytes: reader.block() });
  return sections;
}

/** A module whose sections can be changed. It imports only functions, as the first part does, or none, as the others. */
export class Module {
  #header;
  #sections;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.#header = bytes.subarray(0, HEADER_BYTES);
    this.#sections = sectionsOf(bytes.subarray(HEADER_BYTES));
  }

  /** @type {(id: number) => Section} */
  section(id) {
    const found = this.#sections.find((section) => section.id === id);
    if (!found) throw new Error(`The engine has no section ${id}.`);
    return found;
  }

  /** @type {(id: number) => Reader} */
  read(id) {
    return new Reader(this.section(id).bytes);
  }

  /** The code of each function that is not imported. */
  bodies() {
    return this.read(SECTION.code).list((reader) => reader.block());
  }

  #importedFunctions() {
    const reader = this.read(SECTION.import);
    const [count, , , kind] = [reader.number(), reader.block(), reader.block(), reader.number()];
    return kind === FUNCTION_KIND ? count : 0;
  }

  /** The name of each function that is not imported. */
  #names() {
    const custom = this.#sections.filter(({ id }) => id === SECTION.custom).map(({ bytes }) => new Reader(bytes));
    const reader = custom.find((reader) => reader.block().toString() === "name");
    if (!reader) throw new Error("The engine's functions have no names.");
    while (reader.number() !== FUNCTION_NAMES) reader.block();
    const named = new Map(new Reader(reader.block()).list((entry) => [entry.number(), entry.block().toString()]));
    const imported = this.#importedFunctions();
    return this.bodies().map((_, index) => demangled(named.get(imported + index) ?? ""));
  }

  /**
   * Makes each function with such a name trap at once.
   * @param {RegExp} pattern
   */
  trap(pattern) {
    const names = this.#names();
    for (const body of this.bodies().filter((_, index) => pattern.test(names[index]))) {
      body.fill(NOP).set([NO_LOCALS, UNREACHABLE]);
      body[body.length - 1] = END;
    }
  }

  dropNames() {
    const isNames = (/** @type {Section} */ { id, bytes }) =>
      id === SECTION.custom && new Reader(bytes).block().toString() === "name";
    this.#sections = this.#sections.filter((section) => !isNames(section));
  }

  /**
   * Names the functions of a module that has no names.
   * @param {string[]} names
   */
  setNames(names) {
    const imported = this.#importedFunctions();
    this.#addNames(FUNCTION_NAMES, list(names.map((name, index) => [number(imported + index), block(name)])));
  }

  /**
   * Names a module that has no names.
   * @param {string} name
   */
  setModuleName(name) {
    this.#addNames(MODULE_NAME, block(name));
  }

  /** @type {(kind: number, names: Buffer) => void} */
  #addNames(kind, names) {
    this.#sections.push({ id: SECTION.custom, bytes: Buffer.concat([block("name"), number(kind), block(names)]) });
  }

  toBuffer() {
    return Buffer.concat([this.#header, ...this.#sections.flatMap(({ id, bytes }) => [number(id), block(bytes)])]);
  }
}
