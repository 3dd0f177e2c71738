// What the page and the element share when the engine does not start.
import { make } from "./dom.js";

/**
 * Whether the page's content security policy has refused WebAssembly. Trying again would not help.
 * @type {(error: unknown) => boolean}
 */
export const isForbidden = (error) => /Content.Security.Policy|CSP/i.test(String(error));

/**
 * A button that loads the page again, since a browser never fetches a failed module twice.
 * @param {string} label
 * @param {string} script It is fetched anew first, since a cached copy may name a build that is gone.
 * @returns {HTMLElement}
 */
export function retryButton(label, script) {
  const retry = async () => {
    await Promise.allSettled([fetch(script, { cache: "reload" }).then((response) => response.text())]);
    location.reload();
  };
  return make("button", { type: "button", className: "button", onclick: retry }, label);
}
