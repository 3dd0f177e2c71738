// Starts the offline copy, from what scripts/offline.js has packed into it.
import { isTooOld } from "./browser.js";
import * as builtIn from "./built-in.js";
import { message, setMessages } from "./messages.js";
import { followMotion } from "./motion/index.js";
import { followManualLinks, showManual } from "./offline-manual.js";
import { initSync, mount_page, startLater, use_messages } from "./page.js";
import { watchEngine } from "./stopped.js";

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
  try {
    if (isTooOld()) throw builtIn.message("browsers-too-old");
    /** @type {{ course: Record<string, string>, messages: string }} */
    const { course, messages } = await unpacked("files").json();
    initSync({ module: await WebAssembly.compile(await unpacked("engine").arrayBuffer()) });
    await startLater(unpacked("later"));
    setMessages(messages);
    use_messages(message);
    followMotion(root);
    setTimeout(() => mount_page(root, Object.keys(course), Object.values(course), watchEngine(root)));
  } catch (error) {
    root.textContent = isTooOld() ? String(error) : builtIn.message("loader-offline-not-started", { error });
  }
}

const pages = JSON.parse(document.getElementById("manual")?.textContent ?? "");
if (!showManual(pages)) {
  followManualLinks(pages);
  await startPlayground(/** @type {HTMLElement} */ (document.getElementById("replay-lab")));
}
