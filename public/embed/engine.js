// The one engine that all examples on a page share: its start, and its panic.
import { isForbidden } from "../failure.js";
import { loadMessages, message } from "../messages.js";
import init, { use_messages } from "../page.js";
import { BUILD, SITE } from "./site.js";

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

/** Until this is fulfilled nothing can be put into words, not even an error. */
export const messagesLoaded = loadMessages(BUILD);

/** Resolves to nothing once the engine runs, or else to the reason why it does not. */
export const engineFailure = init().then(
  () => use_messages(message),
  async (error) => {
    await Promise.allSettled([messagesLoaded]);
    return new NoEngine(error);
  },
);

const stopping = new AbortController();

/** Aborts when the engine panics, which ends every example. */
export const stopped = stopping.signal;

/**
 * Stops every example if the error is the engine's panic.
 * @param {unknown} error
 */
export function notePanic(error) {
  if (error instanceof WebAssembly.RuntimeError && error.stack?.includes(SITE)) stopping.abort(new Stopped(error));
}
addEventListener("error", (event) => notePanic(event.error));
addEventListener("unhandledrejection", (event) => notePanic(event.reason));
