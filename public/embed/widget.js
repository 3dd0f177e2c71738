// What replay-lab.js fetches when the first example comes near. It starts an example, or shows why it cannot.
import { make, sheetOf } from "../dom.js";
import { followMotion } from "../motion/index.js";
import styles from "../styles.js";
import { engineFailure, stopped } from "./engine.js";
import { Example } from "./example.js";
import { fallback } from "./fallback.js";
import { checkAttributes, emit } from "./host.js";
import { sourceOf } from "./source.js";
import { followTheme } from "./theme.js";

/** @import { Source } from "./source.js" */

export { messagesLoaded } from "./engine.js";

const sheet = sheetOf(styles);

/**
 * Puts an empty stage in the frame, with the playground's styles and the host's theme.
 * @type {(host: HTMLElement, frame: HTMLElement, signal: AbortSignal) => HTMLElement}
 */
function makeStage(host, frame, signal) {
  const adopted = host.shadowRoot?.adoptedStyleSheets;
  if (!adopted?.includes(sheet)) adopted?.push(sheet);
  const stage = make("div", { className: "replay-lab embedded" });
  frame.replaceChildren(stage);
  followTheme(frame, stage, signal);
  followMotion(stage);
  for (const type of /** @type {const} */ (["keydown", "keyup", "keypress"])) {
    // The host cannot see that the target is a field, and would take typing for its shortcuts.
    stage.addEventListener(type, (event) => {
      if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
    });
  }
  return stage;
}

/**
 * Replaces the frame's plain text with the playground, or else with the reason why not. The messages must be loaded.
 * @param {HTMLElement} host
 * @param {HTMLElement} frame
 * @param {string} inline The element's own text.
 * @param {AbortSignal} signal Frees everything.
 * @returns {Promise<Example>}
 */
export async function start(host, frame, inline, signal) {
  const [found] = await Promise.allSettled([sourceOf(host, inline, signal)]);
  const noEngine = await engineFailure;
  signal.throwIfAborted();
  const stage = makeStage(host, frame, signal);
  const failed = new AbortController();
  /** @type {(error: Error, source: Source) => Promise<void>} */
  const fail = async (error, source) => {
    if (failed.signal.aborted) return;
    failed.abort(error);
    stage.replaceChildren(await fallback(error, source));
    emit(host, "error", { message: error.message });
  };
  try {
    stopped.throwIfAborted();
    if (found.status === "rejected") throw found.reason;
    if (noEngine) throw noEngine;
    checkAttributes(host);
    const example = new Example(host, stage, found.value, AbortSignal.any([signal, failed.signal]));
    const rescue = () => fail(stopped.reason, example.scenario ? { text: example.scenario } : found.value);
    stopped.addEventListener("abort", rescue, { signal });
    await example.begin();
    emit(host, "ready");
    return example;
  } catch (thrown) {
    signal.throwIfAborted();
    await fail(/** @type {Error} */ (thrown), found.status === "fulfilled" ? found.value : { text: "" });
    throw thrown;
  }
}
