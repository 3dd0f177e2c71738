// WASI's calls on files, answered with node:fs, so that a path means what it means to the system.
// Those of node:wasi cannot list a folder on Windows or open a pipe by its name, and can crash Node 22:
// https://github.com/nodejs/node/issues/53087
// The numbers and the layouts are those of https://github.com/WebAssembly/WASI/blob/wasi-0.1/preview1/docs.md
import fs from "node:fs";
import { isatty } from "node:tty";
import { codeOf, read, write } from "./streams.js";

/**
 * WASI has no working folder, and takes every path from the root. The program moves into this made-up folder, so that
 * its relative paths can be told from its absolute ones. To it, `C:/docs` is a relative path too.
 */
export const WORKING_FOLDER = "/.working-folder";

/** @type {Record<string, number>} */
const ERRNO = {
  EACCES: 2,
  EBADF: 8,
  EBUSY: 10,
  EDQUOT: 19,
  EEXIST: 20,
  EINVAL: 28,
  EIO: 29,
  EISDIR: 31,
  ELOOP: 32,
  EMFILE: 33,
  ENAMETOOLONG: 37,
  ENOENT: 44,
  ENOSPC: 51,
  ENOTDIR: 54,
  ENXIO: 60,
  EPERM: 63,
  EPIPE: 64,
  EROFS: 69,
};
const TYPE = { other: 0, terminal: 2, folder: 3, file: 4, link: 7 };
const OPEN = { create: 1, folder: 2, exclusive: 4, truncate: 8 };
const RIGHT = { read: 2n, seek: 4n, tell: 32n, write: 64n, all: 2n ** 30n - 1n };
const APPEND = 1;
const FOLLOW_LINKS = 1;

/**
 * What one of the program's descriptors stands for.
 * @typedef {object} Opened
 * @property {number} [fd] Node's descriptor of a file or a stream.
 * @property {string} [prefix] What leads from a folder to a name in it.
 * @property {Buffer[]} [entries] A folder's entries, as the program reads them.
 * @property {string} [mount] The program's name for a folder that is open from the start.
 */

/** @type {(code: string) => never} */
function fail(code) {
  throw Object.assign(new Error(code), { code });
}

/** @type {(file: fs.Dirent | fs.BigIntStats) => number} */
function typeOf(file) {
  if (file.isDirectory()) return TYPE.folder;
  if (file.isSymbolicLink()) return TYPE.link;
  return file.isFile() ? TYPE.file : TYPE.other;
}

/** @type {(entry: fs.Dirent, index: number) => Buffer} */
function direntOf(entry, index) {
  const name = Buffer.from(entry.name);
  const head = Buffer.alloc(24);
  head.writeBigUInt64LE(BigInt(index + 1), 0);
  // In the place of the inode, which the C library would ask for again if it were 0.
  head.writeBigUInt64LE(BigInt(index + 1), 8);
  head.writeUInt32LE(name.length, 16);
  head.writeUInt8(typeOf(entry), 20);
  return Buffer.concat([head, name]);
}

/** @type {(stats: fs.BigIntStats) => Uint8Array} */
function filestatOf(stats) {
  const { dev, ino, nlink, size, atimeNs, mtimeNs, ctimeNs } = stats;
  return new Uint8Array(
    BigUint64Array.of(dev, ino, BigInt(typeOf(stats)), nlink, size, atimeNs, mtimeNs, ctimeNs).buffer,
  );
}

/** @type {(how: number, rights: bigint, flags: number) => number} */
function openFlagsOf(how, rights, flags) {
  const { O_RDONLY, O_WRONLY, O_RDWR, O_CREAT, O_EXCL, O_TRUNC, O_APPEND } = fs.constants;
  const writing = rights & RIGHT.read ? O_RDWR : O_WRONLY;
  return (
    (rights & RIGHT.write ? writing : O_RDONLY) |
    (how & OPEN.create ? O_CREAT : 0) |
    (how & OPEN.exclusive ? O_EXCL : 0) |
    (how & OPEN.truncate ? O_TRUNC : 0) |
    (flags & APPEND ? O_APPEND : 0)
  );
}

/**
 * A call as the program makes it: with unsigned numbers, and with an error's number as its result.
 * @type {(call: Function) => (...args: (number | bigint)[]) => number}
 */
const asSystemCall =
  (call) =>
  (...args) => {
    try {
      call(...args.map((arg) => (typeof arg === "number" ? arg >>> 0 : arg)));
      return 0;
    } catch (error) {
      if (!codeOf(error)) throw error;
      return ERRNO[codeOf(error)] ?? ERRNO.EIO;
    }
  };

/**
 * The calls that the command line makes, by their names.
 * @param {() => ArrayBuffer} memory The program's memory, which is another buffer each time that it has grown.
 */
export function fileCalls(memory) {
  /** @type {(Opened | undefined)[]} */
  const table = [{ fd: 0 }, { fd: 1 }, { fd: 2 }, { prefix: "/", mount: "/" }, { prefix: "", mount: WORKING_FOLDER }];

  /** @type {<Key extends keyof Opened>(id: number, key: Key) => NonNullable<Opened[Key]>} */
  const get = (id, key) => table[id]?.[key] ?? fail("EBADF");
  /** @type {(at: number, length: number) => Buffer} */
  const bytes = (at, length) => Buffer.from(memory(), at, length);
  /** @type {(at: number, value: number) => void} */
  const answer = (at, value) => void bytes(at, 4).writeUInt32LE(value);
  /** @type {(folder: number, at: number, length: number) => string} */
  const pathOf = (folder, at, length) => get(folder, "prefix") + bytes(at, length).toString();

  /**
   * A read or a write may do less than was asked, so each takes only the first of its buffers that is not empty.
   * @type {(move: typeof read) => (id: number, list: number, count: number, out: number) => void}
   */
  const transfer = (move) => (id, list, count, out) => {
    const buffers = Array.from({ length: count }, (_, index) => bytes(list + 8 * index, 8));
    const first = buffers.find((buffer) => buffer.readUInt32LE(4) > 0);
    answer(out, first ? move(get(id, "fd"), bytes(first.readUInt32LE(0), first.readUInt32LE(4))) : 0);
  };

  const calls = {
    fd_read: transfer(read),
    fd_write: transfer(write),
    /** @type {(id: number) => void} */
    fd_close(id) {
      const { fd } = table[id] ?? fail("EBADF");
      table[id] = undefined;
      if (fd !== undefined) fs.closeSync(fd);
    },
    /** @type {(id: number, out: number) => void} */
    fd_fdstat_get(id, out) {
      const { fd } = table[id] ?? fail("EBADF");
      const stat = bytes(out, 24).fill(0);
      if (fd === undefined) stat.writeUInt8(TYPE.folder);
      else stat.writeUInt8(isatty(fd) ? TYPE.terminal : typeOf(fs.fstatSync(fd, { bigint: true })));
      // The C library takes a device for a terminal only if it cannot seek.
      stat.writeBigUInt64LE(RIGHT.all & ~(RIGHT.seek | RIGHT.tell), 8);
      stat.writeBigUInt64LE(RIGHT.all, 16);
    },
    /** @type {(id: number, out: number) => void} */
    fd_filestat_get: (id, out) => bytes(out, 64).set(filestatOf(fs.fstatSync(get(id, "fd"), { bigint: true }))),
    /** @type {(id: number, out: number) => void} */
    fd_prestat_get: (id, out) => void bytes(out, 8).fill(0).writeUInt32LE(get(id, "mount").length, 4),
    /** @type {(id: number, at: number, length: number) => void} */
    fd_prestat_dir_name: (id, at, length) => void bytes(at, length).write(get(id, "mount")),
    /** @type {(id: number, at: number, length: number, first: bigint, out: number) => void} */
    fd_readdir(id, at, length, first, out) {
      const rest = get(id, "entries").slice(Number(first));
      answer(out, Buffer.concat(rest).copy(bytes(at, length)));
    },
    /**
     * @type {(folder: number, lookup: number, at: number, length: number, how: number, rights: bigint,
     *   inherited: bigint, flags: number, out: number) => void}
     */
    path_open(folder, _lookup, at, length, how, rights, _inherited, flags, out) {
      const path = pathOf(folder, at, length);
      const opened =
        how & OPEN.folder
          ? { prefix: `${path}/`, entries: fs.readdirSync(path, { withFileTypes: true }).map(direntOf) }
          : { fd: fs.openSync(path, openFlagsOf(how, rights, flags)) };
      answer(out, table.push(opened) - 1);
    },
    /** @type {(folder: number, lookup: number, at: number, length: number, out: number) => void} */
    path_filestat_get(folder, lookup, at, length, out) {
      const path = pathOf(folder, at, length);
      const stats = lookup & FOLLOW_LINKS ? fs.statSync(path, { bigint: true }) : fs.lstatSync(path, { bigint: true });
      bytes(out, 64).set(filestatOf(stats));
    },
    /** @type {(folder: number, at: number, length: number, into: number, room: number, out: number) => void} */
    path_readlink: (folder, at, length, into, room, out) =>
      answer(out, fs.readlinkSync(pathOf(folder, at, length), "buffer").copy(bytes(into, room))),
    /** @type {(folder: number, at: number, length: number) => void} */
    path_create_directory: (folder, at, length) => fs.mkdirSync(pathOf(folder, at, length)),
    /** @type {(folder: number, at: number, length: number) => void} */
    path_unlink_file: (folder, at, length) => fs.unlinkSync(pathOf(folder, at, length)),
  };
  return Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, asSystemCall(call)]));
}
