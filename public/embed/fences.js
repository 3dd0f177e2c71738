// Finds the fenced blocks of the language `replay-lab`, as docs tools write them, and makes each an example.
import { sheetsOf } from "../browser.js";
import { make } from "../dom.js";
import { scenarioOf } from "./text.js";

/** The class that names a block's language. The second is Sphinx's. */
const MARKED = ":is(.language-replay-lab,.highlight-replay-lab)";

/** Takes a code block's own look off the element that covers it. On a phone VitePress's margins are negative. */
const COVER_STYLES = `:host{color:inherit!important;background:none!important;box-shadow:none!important;
border:0!important;margin-inline:0!important}`;

/**
 * Shows an example in front of a code block. React must find its nodes as it left them, so they are not replaced.
 * @param {Element} wrapper
 */
function cover(wrapper) {
  const shadow = wrapper.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = sheetsOf(COVER_STYLES);
  const copy = make("pre", {});
  shadow.append(make("replay-lab", {}, copy));
  const follow = () => copy.replaceChildren(scenarioOf(wrapper));
  new MutationObserver(follow).observe(wrapper, { characterData: true, childList: true, subtree: true });
  follow();
}

/** Turns each fenced block of the language `replay-lab` into an example. */
export function upgradeCodeBlocks() {
  for (const block of document.querySelectorAll(MARKED)) {
    const pre = block.closest("pre") ?? block.querySelector("pre");
    if (!pre || pre.closest("replay-lab") || block.shadowRoot) continue;
    const wrapper = pre.closest(`div${MARKED}`);
    if (!wrapper) {
      const lab = make("replay-lab", {});
      pre.replaceWith(lab);
      lab.append(pre);
    } else if (!wrapper.shadowRoot) {
      cover(wrapper);
    }
  }
}
