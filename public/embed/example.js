// A running example: the playground inside one element, and its manners towards the page around it.
import { make } from "../dom.js";
import { message } from "../messages.js";
import { Guest } from "../page.js";
import { notePanic, stopped } from "./engine.js";
import { emit, wordsOf } from "./host.js";
import { openLink, SITE } from "./site.js";

/** @import { State } from "../types.js" */
/** @import { Source } from "./source.js" */

/** Carries out the element's methods one at a time, and plays only while the example can be seen. */
export class Example {
  #host;
  #source;
  #signal;
  #guest;
  #link = openLink("");
  /**
   * Settles when the last call in the queue has.
   * @type {Promise<unknown>}
   */
  #calls = Promise.resolve();
  /** Lets the call that waits for a long run look again. */
  #wake = () => {};
  #isVisible = false;
  /** Whether to play on coming into view. */
  #wantsToPlay = false;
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
    const label = message("loader-start-over");
    const again = make("button", { type: "button", className: "link", onclick: () => this.reset() }, label);
    stage.append(make("div", { className: "foot" }, again, this.#link));
    signal.addEventListener("abort", () => {
      if (!stopped.aborted) this.#guest.free();
      this.#wake();
    });
  }

  /** Opens the scenario, and starts to watch whether the reader can see it. */
  async begin() {
    await this.reset();
    this.#wantsToPlay = this.#host.hasAttribute("autoplay") && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const view = new IntersectionObserver((seen) => {
      this.#isVisible = seen[seen.length - 1].isIntersecting;
      this.#playIfWatched();
    });
    view.observe(this.#host);
    document.addEventListener("visibilitychange", () => this.#playIfWatched(), { signal: this.#signal });
    this.#signal.addEventListener("abort", () => view.disconnect());
  }

  /** Pauses playback while nobody can see it, and resumes it afterwards. */
  #playIfWatched() {
    if (this.#signal.aborted) return;
    const isWatched = this.#isVisible && !document.hidden;
    if (!isWatched && this.#guest.is_playing()) {
      this.#wantsToPlay = true;
      this.#guest.pause();
    } else if (isWatched && this.#wantsToPlay) {
      this.#wantsToPlay = false;
      this.#guest.play();
    }
  }

  /** Tells the host of a change, and keeps the link up to date. */
  #changed() {
    if (this.#signal.aborted) return;
    this.#wake();
    if (this.#guest.is_busy()) return;
    // A long run may end, and start playback, after the reader has left.
    if (this.#guest.is_playing()) this.#playIfWatched();
    const fragment = this.#guest.fragment();
    this.#link.hidden = !fragment;
    this.#link.href = `${SITE}#${fragment}`;
    emit(this.#host, "change", { playing: this.#guest.is_playing() });
  }

  /** Waits until no long run is under way. */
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

  /**
   * Makes a change and waits for its end. It throws if the input was bad.
   * @param {() => void} begin
   */
  async #change(begin) {
    this.#wantsToPlay = false;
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
      if (!fragment) throw new Error(message("loader-too-long-for-link"));
      return `${SITE}#${fragment}`;
    });
  }

  play() {
    return this.#queue(() => {
      this.#wantsToPlay = !this.#guest.is_playing();
      this.#playIfWatched();
    });
  }

  pause() {
    return this.#queue(() => {
      this.#wantsToPlay = false;
      this.#guest.pause();
    });
  }
}
