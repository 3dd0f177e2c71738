// The engine that all examples in one language share: its start, and its panic.
import { MODULE_NAME } from "../engine-files.js";
import { isForbidden } from "../failure.js";
import { loadMessages, message } from "../messages.js";
import { untilLoaded } from "../retry.js";
import { BUILD, LANGUAGE, LANGUAGE_QUERY, SITE } from "./site.js";

/** @typedef {typeof import("../page.js")} Engine */

/** The engine cannot be had or cannot be run, though the scenario may be sound. */
export class NoEngine extends Error {
  /** @param {unknown} cause */
  constructor(cause) {
    super(whyNoEngine(String(cause)), { cause });
    /** Whether a download has failed, which may work another time. */
    this.mayPass = Boolean(globalThis.WebAssembly) && !isForbidden(cause);
  }
}

/** @type {(error: string) => string} */
function whyNoEngine(error) {
  if (!globalThis.WebAssembly) return message("loader-webassembly-off");
  if (isForbidden(error)) return message("loader-webassembly-forbidden");
  return message("loader-webassembly-not-loaded", { error });
}

/** The engine has panicked, perhaps in another example. */
export class Stopped extends Error {
  /** @param {unknown} cause */
  constructor(cause) {
    super(message("loader-example-stopped"), { cause });
  }
}

/** Until this is fulfilled nothing can be put into words, not even an error. The engine's download begins beside it. */
export const loadWords = untilLoaded((query) => {
  // Each example reports its own failure.
  loadEngine().catch(() => {});
  return loadMessages(LANGUAGE, BUILD, query);
});

/** An engine speaks one language, so each language imports its own. */
const loadScript = untilLoaded(
  (query) => /** @type {Promise<Engine>} */ (import(`${BUILD}page.js${LANGUAGE_QUERY}${query}`)),
);

/** Gives the engine, once it runs. */
export const loadEngine = async () => {
  const engine = await loadScript();
  await engine.startEngine();
  return engine;
};

/**
 * Waits for the engine's next part.
 * @type {(engine: Engine) => Promise<void>}
 */
export const loadNextPart = (engine) => engine.loadNext().catch((cause) => Promise.reject(new NoEngine(cause)));

const stopping = new AbortController();

/** Aborts when the engine panics, which ends every example. */
export const stopped = stopping.signal;

/**
 * Stops every example if the error is the engine's panic.
 * @param {unknown} error
 */
export function notePanic(error) {
  if (!(error instanceof WebAssembly.RuntimeError)) return;
  if ([SITE, MODULE_NAME].some((sign) => error.stack?.includes(sign))) stopping.abort(new Stopped(error));
}
addEventListener("error", (event) => notePanic(event.error));
addEventListener("unhandledrejection", (event) => notePanic(event.reason));
