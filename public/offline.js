// Starts the offline copy, from what scripts/offline.js has packed into it.
import { isTooOld } from "./browser.js";
import * as builtIn from "./built-in.js";
import { translated } from "./course/prose.js";
import { setMessages, shareMessages } from "./messages.js";
import { followMotion } from "./motion/index.js";
import { followManualLinks, showManual } from "./offline-manual.js";
import { greet } from "./opening.js";
import { loadLater, mount_page, startEngine, takePartsFrom, use_messages } from "./page.js";
import { SEARCHES } from "./search/languages/all.js";
import { searchOnUse } from "./search/loading.js";
import { watchEngine } from "./stopped.js";

/**
 * @typedef {object} PackedLanguage
 * @property {import("./messages.js").Words} words
 * @property {Record<string, [string, string][]>} translations
 * @property {import("./search/index.js").Prepared} search
 */

/**
 * The contents of the element with this id, which holds them gzipped and in base64.
 * @type {(id: string) => Response}
 */
function unpacked(id) {
  const bytes = Uint8Array.from(atob(document.getElementById(id)?.textContent ?? ""), (byte) => byte.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

/** @param {HTMLElement} root */
async function startPlayground(root) {
  const language = greet(root);
  try {
    if (isTooOld()) throw builtIn.message("browsers-too-old");
    /** @type {Record<string, string>} */
    const course = await unpacked("files").json();
    /** @type {PackedLanguage} */
    const { words, translations, search: prepared } = await unpacked(`language-${language}`).json();
    /** @type {import("./page.js").CourseReader} */
    const read = async (path) => translated(path, course[path], new Map(translations[path]));
    const search = searchOnUse(() => SEARCHES[language](prepared, read));
    takePartsFrom({ file: unpacked });
    await startEngine();
    await loadLater();
    setMessages(language, words);
    shareMessages({ takePartsFrom, use_messages });
    followMotion(root);
    setTimeout(() => mount_page(root, read, search, watchEngine(root)));
  } catch (error) {
    root.textContent = isTooOld() ? String(error) : builtIn.message("loader-offline-not-started", { error });
  }
}

const pages = JSON.parse(document.getElementById("manual")?.textContent ?? "");
if (!showManual(pages)) {
  followManualLinks(pages);
  await startPlayground(/** @type {HTMLElement} */ (document.getElementById("replay-lab")));
}
