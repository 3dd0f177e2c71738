// What stands in an example's place when it cannot run: why, its text, and a link if that would help.
import { make, openLink } from "./dom.js";
import { fragmentOf } from "./source.js";

/** The browser or the page will not run WebAssembly, though the scenario may be sound. */
export class NoEngine extends Error {
  /** @param {unknown} cause */
  constructor(cause) {
    const why = !globalThis.WebAssembly
      ? "this browser has WebAssembly turned off."
      : /Content.Security.Policy|CSP/i.test(String(cause))
        ? "this page's content security policy forbids WebAssembly. It needs `'wasm-unsafe-eval'` in `script-src`."
        : `its WebAssembly could not be loaded (${cause}).`;
    super(`This example cannot run here: ${why}`, { cause });
  }
}

/** The engine has panicked, perhaps in another example. */
export class Stopped extends Error {
  /** @param {unknown} cause */
  constructor(cause) {
    super("Replay Lab met a bug of its own, or ran out of memory. Reload the page to start it again.", { cause });
  }
}

/** @type {(line: string) => HTMLElement} */
const sentence = (line) =>
  make("p", {}, ...line.split("`").map((part, index) => (index % 2 ? make("code", {}, part) : part)));

/**
 * @param {Error} error
 * @param {import("./source.js").Source} source
 * @returns {Promise<HTMLElement>}
 */
export async function fallback(error, source) {
  const isSound = error instanceof NoEngine || error instanceof Stopped;
  const why = make("div", { className: "why", role: "note" }, ...error.message.split("\n").map(sentence));
  if (isSound) why.append(openLink(await fragmentOf(source)));
  const blamed = [...error.message.matchAll(/^Line (\d+):/gm)].map(([, number]) => Number(number));
  // A lesson of the course would give its own answers away.
  const text = source.fragment ? "" : (source.text ?? "");
  const lines = text.trimEnd().split(/\r\n?|\n/);
  const listing = lines.map((line, index) => make(blamed.includes(index + 1) ? "mark" : "span", {}, `${line}\n`));
  const className = `fallback ${isSound ? "" : "bad"}`;
  return make("div", { className, tabIndex: 0 }, why, text.trim() && make("pre", {}, ...listing));
}
