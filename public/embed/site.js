// The way from an example to the site that it was loaded from.
import { make } from "../dom.js";
import { message } from "../messages.js";

/** The folder that holds this build's engine and messages. */
export const BUILD = import.meta.url.replace(/embed\/[^/]*$/, "");

/** The folder that holds the playground and its lessons. */
export const SITE = BUILD.replace(/builds\/[^/]*\/$/, "");

/**
 * A link that opens a fragment in the full playground.
 * @type {(fragment: string) => HTMLAnchorElement}
 */
export const openLink = (fragment) =>
  make("a", { href: `${SITE}#${fragment}`, target: "_blank", rel: "noopener" }, message("loader-open-example"));
