// Defines <replay-lab>. It holds the example's place, and fetches the rest when the reader comes near.
/** @import { ReplayLabElement } from "./types.js" */
/** @import { Widget } from "./embed/widget.js" */

const STYLES = `:host{display:block;width:100%;margin:1em 0;container-type:inline-size}
:host([hidden]){display:none}
:host>.frame{all:initial;display:block;visibility:inherit;direction:ltr;max-width:960px;color:inherit;
height:var(--replay-lab-height,var(--tall));container:lab/size}
@container (width<560px){:host>.frame{height:var(--replay-lab-height,calc(var(--tall)*1.2))}}
.frame>.plain{box-sizing:border-box;height:100%;padding:12px 16px;overflow:auto;border:1px solid #8886;border-radius:10px;
font:14px/1.5 system-ui,sans-serif}
.frame>.plain>pre{font:13px/1.5 ui-monospace,monospace;white-space:pre-wrap;overflow-wrap:anywhere}`;

/**
 * Highlighters end lines with elements, and put buttons among them.
 * @param {Node} node
 * @returns {string}
 */
const textOf = (node) =>
  node.nodeName === "BR" ? "\n" : node instanceof Text ? node.data : [...node.childNodes].map(textOf).join("");

/** @type {(host: Element) => string} */
const scenarioOf = (host) => textOf(host.querySelector("pre code") ?? host.querySelector("pre") ?? host);

/**
 * The height is settled from the text alone, so that nothing moves later.
 * @type {(host: Element, text: string) => number}
 */
function heightOf(host, text) {
  const isLesson = host.hasAttribute("lesson") || /^\s*@(lesson|challenge)/m.test(text);
  if (host.hasAttribute("src")) text = "say \ngroup \ntopic ";
  let panels = host.getAttribute("panels");
  panels ||= `tape ${/^\s*say /m.test(text) && "guide"} ${/^\s*group /m.test(text) && "damage"}`;
  let tape = 0;
  const isLong = [...text.matchAll(/count=(\d+)/g)].reduce((sum, [, count]) => sum + Number(count), 0) > 300;
  for (const [, count] of text.matchAll(/^\s*topic (?:.*partitions=(\d+))?/gm)) {
    const lanes = Number(count ?? 1);
    // A large topic is zoomed out to strips, with room for one lane.
    tape += 60 + (isLong && lanes > 2 ? 130 + 26 * lanes : 150 * lanes);
  }
  const heights = { guide: 100, damage: 70, tape: tape || 210, consumers: 280, details: 250, console: 40 };
  let height = 145;
  for (const [name, more] of Object.entries(heights)) if (panels.includes(name)) height += more;
  return isLesson ? 760 : Math.min(height, 860);
}

/** @type {(parent: ParentNode, tag: string, className?: string) => HTMLElement} */
const add = (parent, tag, className = "") =>
  parent.appendChild(Object.assign(document.createElement(tag), { className }));

/** @type {(css: string) => CSSStyleSheet[]} */
function sheets(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return [sheet];
}

function define() {
  const styles = sheets(STYLES);

  /** @implements {ReplayLabElement} */
  class ReplayLab extends HTMLElement {
    #frame = add(this.attachShadow({ mode: "open" }), "div", "frame");
    #near = new IntersectionObserver((seen) => seen.some((at) => at.isIntersecting) && this.#start().catch(() => {}), {
      rootMargin: "400px",
    });
    /** What is shown, so that a change to it can be told. */
    #key = "";
    /** @type {Promise<Widget> | undefined} */
    #widget;
    #life = new AbortController();

    constructor() {
      super();
      this.shadowRoot?.adoptedStyleSheets.push(...styles);
      const all = { attributes: true, characterData: true, childList: true, subtree: true };
      new MutationObserver(() => this.#update()).observe(this, all);
    }

    connectedCallback() {
      this.#update();
    }

    // An element that is only being moved is back by then.
    disconnectedCallback() {
      queueMicrotask(() => this.#update());
    }

    #update() {
      const text = scenarioOf(this);
      const names = ["src", "lesson", "at", "panels"];
      const key = this.isConnected ? JSON.stringify([text, names.map((name) => this.getAttribute(name))]) : "";
      if (key === this.#key) return;
      this.#life.abort();
      this.#near.disconnect();
      this.#frame.replaceChildren();
      [this.#key, this.#widget, this.#life] = [key, undefined, new AbortController()];
      if (!key) return;
      this.#frame.style.setProperty("--tall", `${heightOf(this, text)}px`);
      const plain = add(this.#frame, "div", "plain");
      plain.tabIndex = 0;
      add(plain, "pre").textContent = text;
      this.#near.observe(this);
    }

    async #start() {
      this.#update();
      if (!this.#key) throw new Error("This <replay-lab> is not in a page.");
      this.#near.disconnect();
      const { signal } = this.#life;
      this.#widget ??= import("./embed/widget.js").then(
        ({ start }) => start(this, this.#frame, scenarioOf(this), signal),
        (error) => {
          const message = `Replay Lab could not be loaded. ${error}`;
          this.#frame.firstElementChild?.prepend(message);
          this.dispatchEvent(
            new CustomEvent("replay-lab-error", { detail: { message }, bubbles: true, composed: true }),
          );
          throw error;
        },
      );
      return this.#widget;
    }

    /** @param {string} lines */
    run = async (lines) => (await this.#start()).run(lines);
    state = async () => (await this.#start()).state();
    link = async () => (await this.#start()).link();
    play = async () => (await this.#start()).play();
    pause = async () => (await this.#start()).pause();
    reset = async () => (await this.#start()).reset();
  }
  customElements.define("replay-lab", ReplayLab);

  const bare = sheets(":host{color:inherit!important;background:none!important;box-shadow:none!important}");
  const upgrade = () => {
    for (const block of document.querySelectorAll(".language-replay-lab")) {
      const pre = block.closest("pre") ?? block.querySelector("pre");
      if (!pre || pre.closest("replay-lab") || block.shadowRoot) continue;
      const wrapper = pre.closest("div.language-replay-lab");
      if (!wrapper) {
        const lab = document.createElement("replay-lab");
        pre.replaceWith(lab);
        lab.append(pre);
      } else if (!wrapper.shadowRoot) {
        // React must find its nodes as it left them, so they are covered and not replaced.
        const cover = wrapper.attachShadow({ mode: "open" });
        cover.adoptedStyleSheets = bare;
        const copy = add(add(cover, "replay-lab"), "pre");
        const follow = () => copy.replaceChildren(scenarioOf(wrapper));
        new MutationObserver(follow).observe(wrapper, { characterData: true, childList: true, subtree: true });
        follow();
      }
    }
  };
  new MutationObserver(upgrade).observe(document, { childList: true, subtree: true });
  upgrade();
}

// A server has no elements, and a second copy of this script has nothing to add.
if (globalThis.customElements && !customElements.get("replay-lab")) define();

export {};
