// Finds the fenced blocks of the language `replay-lab`, as docs tools write them, and makes each an example.
import { make, sheetOf } from "../dom.js";
import { scenarioOf } from "./text.js";

/** Takes a code block's own look off the element that covers it. */
const COVER_STYLES = ":host{color:inherit!important;background:none!important;box-shadow:none!important}";

/**
 * Shows an example in front of a code block. React must find its nodes as it left them, so they are not replaced.
 * @param {Element} wrapper
 */
function cover(wrapper) {
  const shadow = wrapper.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = [sheetOf(COVER_STYLES)];
  const copy = make("pre", {});
  shadow.append(make("replay-lab", {}, copy));
  const follow = () => copy.replaceChildren(scenarioOf(wrapper));
  new MutationObserver(follow).observe(wrapper, { characterData: true, childList: true, subtree: true });
  follow();
}

/** Turns each fenced block of the language `replay-lab` into an example. */
export function upgradeCodeBlocks() {
  for (const block of document.querySelectorAll(".language-replay-lab")) {
    const pre = block.closest("pre") ?? block.querySelector("pre");
    if (!pre || pre.closest("replay-lab") || block.shadowRoot) continue;
    const wrapper = pre.closest("div.language-replay-lab");
    if (!wrapper) {
      const lab = make("replay-lab", {});
      pre.replaceWith(lab);
      lab.append(pre);
    } else if (!wrapper.shadowRoot) {
      cover(wrapper);
    }
  }
}
