// A running example: the playground inside one element, and its manners towards the page around it.
import { courseReader } from "../course/files.js";
import { make } from "../dom.js";
import { message } from "../messages.js";
import { loadNextPart, notePanic, stopped } from "./engine.js";
import { checkAttributes, emit, watchAttributes, wordsOf } from "./host.js";
import { addressOf, LANGUAGE, openLink, SITE } from "./site.js";

/** @import { State } from "../types.js" */
/** @import { Engine } from "./engine.js" */
/** @import { Source } from "./source.js" */

/** Carries out the element's methods one at a time, and plays only while the example can be seen. */
export class Example {
  #engine;
  #host;
  #stage;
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
  /** @type {(flaw: Error) => void} */
  #fail = () => {};
  /** What the engine was last given to run. */
  scenario = "";

  /**
   * @param {Engine} engine
   * @param {HTMLElement} host
   * @param {HTMLElement} stage
   * @param {Source} source
   * @param {AbortSignal} signal
   */
  constructor(engine, host, stage, source, signal) {
    this.#engine = engine;
    this.#host = host;
    this.#stage = stage;
    this.#source = source;
    this.#signal = signal;
    const label = message("loader-start-over");
    const again = make("button", { type: "button", className: "link", onclick: () => this.reset() }, label);
    stage.append(make("div", { className: "mount" }), make("div", { className: "foot" }, again, this.#link));
    this.#guest = this.#mount();
    signal.addEventListener("abort", () => {
      if (!stopped.aborted) this.#guest.free();
      this.#wake();
    });
  }

  /** Draws an empty playground. */
  #mount() {
    const root = /** @type {HTMLElement} */ (this.#stage.firstElementChild);
    const panels = wordsOf(this.#host, "panels").join(" ");
    /** @type {(isChange: boolean) => void} */
    const stirred = (isChange) => queueMicrotask(() => this.#stirred(isChange));
    return new this.#engine.Guest(root, SITE, courseReader(SITE, LANGUAGE), panels, stirred, (text) => {
      this.scenario = text;
    });
  }

  /**
   * Opens the scenario, and starts to watch whether the reader can see it.
   * @param {(flaw: Error) => void} fail Hears of what is found wrong after this has returned.
   */
  async begin(fail) {
    await this.#queue(() => this.#open());
    this.#fail = fail;
    watchAttributes(this.#host, () => this.#attributesChanged(), this.#signal);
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

  #attributesChanged() {
    try {
      checkAttributes(this.#host, this.#engine);
      this.#offerEditor();
    } catch (error) {
      this.#fail(/** @type {Error} */ (error));
    }
  }

  #offerEditor() {
    this.#guest.offer_editor(
      !this.#host.hasAttribute("controls") || wordsOf(this.#host, "controls").includes("actions"),
    );
  }

  /**
   * Tells the host of a flaw or a change, and keeps the link up to date.
   * @param {boolean} isChange
   */
  #stirred(isChange) {
    if (this.#signal.aborted) return;
    this.#wake();
    const flaw = this.#guest.flaw();
    if (flaw) return this.#fail(flaw);
    if (!isChange || this.#guest.is_busy()) return;
    // A long run may end, and start playback, after the reader has left.
    if (this.#guest.is_playing()) this.#playIfWatched();
    const fragment = this.#guest.fragment();
    this.#link.hidden = !fragment;
    this.#link.href = addressOf(fragment ?? "");
    emit(this.#host, "change", { playing: this.#guest.is_playing() });
  }

  /** Waits until no long run is under way, and the check has had its first steps. */
  async #idle() {
    while (!this.#signal.aborted && (this.#guest.is_busy() || this.#guest.is_checking())) {
      await new Promise((resolve) => {
        this.#wake = () => resolve(undefined);
      });
    }
    this.#signal.throwIfAborted();
  }

  /** Lessons and `state` need it. The reader may begin a run meanwhile. */
  async #loadNextPart() {
    await loadNextPart(this.#engine);
    await this.#idle();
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
    begin();
    await this.#idle();
    this.#guest.verdict();
    this.#wantsToPlay = false;
  }

  /** A long scenario may still turn out to have a flaw, after this has returned. */
  async #open() {
    const { text = "", fragment = "" } = this.#source;
    if (this.#engine.may_be_lesson(text, fragment)) await this.#loadNextPart();
    this.#offerEditor();
    await this.#change(() => this.#guest.open(text, fragment, this.#host.getAttribute("at")));
    this.#guest.check();
    await this.#idle();
    const flaw = this.#guest.flaw();
    if (flaw) throw flaw;
  }

  /** A new playground has no answer, selection or draft of the old one's. */
  reset() {
    return this.#queue(() => {
      this.#guest.free();
      this.#guest = this.#mount();
      return this.#open();
    });
  }

  /** @type {(lines: string) => Promise<State>} */
  run(lines) {
    return this.#queue(async () => {
      await this.#loadNextPart();
      await this.#change(() => this.#guest.run(String(lines)));
      return JSON.parse(this.#guest.state());
    });
  }

  /** @returns {Promise<State>} */
  state() {
    return this.#queue(async () => {
      await this.#loadNextPart();
      return JSON.parse(this.#guest.state());
    });
  }

  link() {
    return this.#queue(() => {
      const fragment = this.#guest.fragment();
      if (!fragment) throw new Error(message("loader-too-long-for-link"));
      return addressOf(fragment);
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
