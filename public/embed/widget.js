// A running example: the playground inside one element, and its manners towards the page around it.
import init, { Guest } from "../page.js";
import styles from "../styles.js";
import { make, openLink, SITE } from "./dom.js";
import { fallback, NoEngine, Stopped } from "./fallback.js";
import { sourceOf } from "./source.js";
import { followTheme } from "./theme.js";

/** @import { State } from "../types.js" */
/** @import { Source } from "./source.js" */

const WORDS = {
  panels: ["guide", "damage", "tape", "consumers", "details", "console"],
  controls: ["playback", "timeline", "jumps", "actions", "none"],
  theme: ["auto", "light", "dark"],
};

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

/** @type {Promise<unknown> | undefined} */
let engine;

/** All examples share the engine, so its panic ends them all. */
const stopped = new AbortController();
/** @param {unknown} error */
function notePanic(error) {
  if (error instanceof WebAssembly.RuntimeError && error.stack?.includes(SITE)) stopped.abort(new Stopped(error));
}
addEventListener("error", (event) => notePanic(event.error));
addEventListener("unhandledrejection", (event) => notePanic(event.reason));

/** @type {(host: Element, name: string, detail?: object) => void} */
const emit = (host, name, detail) =>
  void host.dispatchEvent(new CustomEvent(`replay-lab-${name}`, { bubbles: true, composed: true, detail }));

/** @type {(host: Element, name: string) => string[]} */
const wordsOf = (host, name) => host.getAttribute(name)?.match(/\S+/g) ?? [];

/** @param {Element} host */
function checkAttributes(host) {
  for (const [name, known] of Object.entries(WORDS)) {
    const unknown = wordsOf(host, name).find((word) => !known.includes(word));
    if (unknown) throw new Error(`\`${name}\` cannot have \`${unknown}\`. Its words are: ${known.join(", ")}.`);
  }
}

/**
 * Replaces the frame's plain text with the playground, or else with the reason why not.
 * @param {HTMLElement} host
 * @param {HTMLElement} frame
 * @param {string} inline The element's own text.
 * @param {AbortSignal} signal Frees everything.
 * @returns {Promise<Widget>}
 */
export async function start(host, frame, inline, signal) {
  engine ??= init().catch((error) => Promise.reject(new NoEngine(error)));
  const [found, loaded] = await Promise.allSettled([sourceOf(host, inline, signal), engine]);
  signal.throwIfAborted();
  const adopted = host.shadowRoot?.adoptedStyleSheets;
  if (!adopted?.includes(sheet)) adopted?.push(sheet);
  const stage = make("div", { className: "replay-lab embedded" });
  frame.replaceChildren(stage);
  followTheme(frame, stage, signal);
  for (const type of /** @type {const} */ (["keydown", "keyup", "keypress"])) {
    // The host cannot see that the target is a field, and would take typing for its shortcuts.
    stage.addEventListener(type, (event) => event.ctrlKey || event.metaKey || event.stopPropagation());
  }
  const failed = new AbortController();
  /** @type {(error: Error, source: Source) => Promise<void>} */
  const fail = async (error, source) => {
    if (failed.signal.aborted) return;
    failed.abort(error);
    stage.replaceChildren(await fallback(error, source));
    emit(host, "error", { message: error.message });
  };
  try {
    stopped.signal.throwIfAborted();
    if (found.status === "rejected") throw found.reason;
    if (loaded.status === "rejected") throw loaded.reason;
    checkAttributes(host);
    const widget = new Widget(host, stage, found.value, AbortSignal.any([signal, failed.signal]));
    const rescue = () => fail(stopped.signal.reason, widget.scenario ? { text: widget.scenario } : found.value);
    stopped.signal.addEventListener("abort", rescue, { signal });
    await widget.begin();
    emit(host, "ready");
    return widget;
  } catch (thrown) {
    signal.throwIfAborted();
    await fail(/** @type {Error} */ (thrown), found.status === "fulfilled" ? found.value : { text: "" });
    throw thrown;
  }
}

export class Widget {
  #host;
  #source;
  #signal;
  #guest;
  #link = openLink("");
  /** @type {Promise<unknown>} */
  #calls = Promise.resolve();
  /** Lets the call that waits for a long run look again. */
  #wake = () => {};
  #isVisible = false;
  /** Whether to play on coming into view. */
  #isDue = false;
  /** What the engine was last given to run. */
  scenario = "";

  /**
   * @param {HTMLElement} host
   * @param {HTMLElement} stage
   * @param {Source} source
   * @param {AbortSignal} signal
   */
  constructor(host, stage, source, signal) {
    this.#host = host;
    this.#source = source;
    this.#signal = signal;
    const changed = () => queueMicrotask(() => this.#changed());
    this.#guest = new Guest(stage, SITE, wordsOf(host, "panels").join(" "), changed, (text) => {
      this.scenario = text;
    });
    const again = make("button", { type: "button", className: "link", onclick: () => this.reset() }, "Start over");
    stage.append(make("div", { className: "foot" }, again, this.#link));
    signal.addEventListener("abort", () => {
      if (!stopped.signal.aborted) this.#guest.free();
      this.#wake();
    });
  }

  async begin() {
    await this.reset();
    this.#isDue = this.#host.hasAttribute("autoplay") && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const view = new IntersectionObserver((seen) => {
      this.#isVisible = seen[seen.length - 1].isIntersecting;
      this.#attend();
    });
    view.observe(this.#host);
    document.addEventListener("visibilitychange", () => this.#attend(), { signal: this.#signal });
    this.#signal.addEventListener("abort", () => view.disconnect());
  }

  /** Playback waits for a reader. */
  #attend() {
    if (this.#signal.aborted) return;
    const isWatched = this.#isVisible && !document.hidden;
    if (!isWatched && this.#guest.is_playing()) {
      this.#isDue = true;
      this.#guest.pause();
    } else if (isWatched && this.#isDue) {
      this.#isDue = false;
      this.#guest.play();
    }
  }

  #changed() {
    if (this.#signal.aborted) return;
    this.#wake();
    if (this.#guest.is_busy()) return;
    // A long run may end, and start playback, after the reader has left.
    if (this.#guest.is_playing()) this.#attend();
    const fragment = this.#guest.fragment();
    this.#link.hidden = !fragment;
    this.#link.href = `${SITE}#${fragment}`;
    emit(this.#host, "change", { playing: this.#guest.is_playing() });
  }

  async #idle() {
    while (!this.#signal.aborted && this.#guest.is_busy()) {
      await new Promise((resolve) => {
        this.#wake = () => resolve(undefined);
      });
    }
    this.#signal.throwIfAborted();
  }

  /**
   * The playground takes one change at a time.
   * @template T
   * @param {() => T | Promise<T>} call
   * @returns {Promise<T>}
   */
  #queue(call) {
    const result = this.#calls.then(() => this.#idle()).then(call);
    this.#calls = result.catch(notePanic);
    return result;
  }

  /** @param {() => void} begin */
  async #change(begin) {
    this.#isDue = false;
    begin();
    await this.#idle();
    this.#guest.verdict();
  }

  reset() {
    const source = this.#source;
    const open = () => {
      this.#guest.pause();
      if (source.text === undefined) this.#guest.follow(source.fragment);
      else this.#guest.open(source.text, this.#host.getAttribute("at"));
    };
    return this.#queue(() => this.#change(open));
  }

  /** @type {(lines: string) => Promise<State>} */
  run(lines) {
    return this.#queue(async () => {
      await this.#change(() => this.#guest.run(String(lines)));
      return JSON.parse(this.#guest.state());
    });
  }

  /** @returns {Promise<State>} */
  state() {
    return this.#queue(() => JSON.parse(this.#guest.state()));
  }

  link() {
    return this.#queue(() => {
      const fragment = this.#guest.fragment();
      if (!fragment) throw new Error("The scenario is too long for a link.");
      return `${SITE}#${fragment}`;
    });
  }

  play() {
    return this.#queue(() => {
      this.#isDue = !this.#guest.is_playing();
      this.#attend();
    });
  }

  pause() {
    return this.#queue(() => {
      this.#isDue = false;
      this.#guest.pause();
    });
  }
}
