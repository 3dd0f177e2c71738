// Tells a browser that is too old, and lets it get as far as saying so. docs/hosts.md has the versions.
import { sheetOf } from "./dom.js";

/** Of all that Replay Lab needs, the first came last to Chrome and Safari, and the second to Firefox. */
export const isTooOld = () => !CSS.supports("color", "light-dark(red,red)") || !AbortSignal.any;

/**
 * The sheets for a shadow root to adopt. There are none if the browser cannot make one.
 * @type {(css: string) => CSSStyleSheet[]}
 */
export const sheetsOf = (css) => (document.adoptedStyleSheets ? [sheetOf(css)] : []);
