// Fetches the build that index.html names in this script's address, or says why it cannot. It belongs to no build,
// so it is still there for a page that was cached before a deploy. A strict policy forbids it to be inline.
import { isTooOld } from "./browser.js";
import * as builtIn from "./built-in.js";
import { make } from "./dom.js";
import { FIRST_FILE } from "./engine-files.js";
import { isForbidden, retryButton } from "./failure.js";
import { FirstPicture } from "./first-picture.js";
import { greet } from "./opening.js";

const root = /** @type {HTMLElement} */ (document.getElementById("replay-lab"));
const build = new URL(import.meta.url).searchParams.get("build");
const language = greet(root);
/** @type {FirstPicture | undefined} */
let picture;

/** @type {(error: unknown) => string} */
function why(error) {
  if (!globalThis.WebAssembly || isForbidden(error)) return builtIn.message("loader-not-started", { error });
  // A browser that is too old, and a server that sends the wrong file, give the same error.
  if (error instanceof WebAssembly.CompileError) return builtIn.message("loader-not-compiled", { error });
  return builtIn.message("loader-not-loaded", { error });
}

/** @type {(reason: string, ...remedies: HTMLElement[]) => void} */
function fail(reason, ...remedies) {
  picture?.end();
  root.replaceChildren(make("div", { className: "empty failed" }, make("p", { role: "alert" }, reason), ...remedies));
}

async function load() {
  const styles = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=stylesheet]"));
  // A sheet that failed to load applies no rule.
  if (getComputedStyle(root).display !== "flex") throw styles.href;
  const folder = new URL(`builds/${build}/`, import.meta.url).href;
  // Not in index.html, where these would slow the download of the picture's styles.
  for (const script of ["page.js", `locales/${language}.js`]) {
    document.head.append(make("link", { rel: "modulepreload", href: folder + script }));
  }
  document.head.append(make("link", { rel: "preload", href: folder + FIRST_FILE, as: "fetch", crossOrigin: "" }));
  const script = import(`${folder}start.js`);
  picture = FirstPicture.show(root, language);
  const { start } = await script;
  await start(root, language, picture);
}

if (isTooOld()) fail(builtIn.message("browsers-too-old"));
else load().catch((error) => fail(why(error), retryButton(builtIn.message("loader-try-again"), import.meta.url)));
