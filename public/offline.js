// Starts the offline copy, from what scripts/offline.js has packed into it.
import { initSync, mount_page } from "./page.js";
import { watchEngine } from "./stopped.js";

/** @type {(id: string) => Response} */
function unpacked(id) {
  const bytes = Uint8Array.from(atob(document.getElementById(id)?.textContent ?? ""), (byte) => byte.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

/**
 * Shows the manual's pages in a window of their own, since there are no files to link to.
 * @param {Document} from
 * @param {Record<string, string>} pages
 */
function openManualFrom(from, pages) {
  from.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    const [name, anchor] = link?.getAttribute("href")?.split("#") ?? [];
    const isBack = from !== document && name === "./";
    const isWithin = from !== document && name === "";
    if (!isBack && !isWithin && !Object.hasOwn(pages, name)) return;
    event.preventDefault();
    const reader = from === document ? open() : from.defaultView;
    if (!reader || isBack) return reader?.close();
    if (!isWithin) {
      const page = new DOMParser().parseFromString(pages[name], "text/html");
      // Only a doctype that is written takes an empty window out of quirks mode.
      reader.document.open();
      reader.document.write("<!doctype html>");
      reader.document.close();
      reader.document.documentElement.replaceWith(page.documentElement);
      openManualFrom(reader.document, pages);
    }
    (reader.document.getElementById(anchor) ?? reader.document.body).scrollIntoView();
  });
}

const root = /** @type {HTMLElement} */ (document.getElementById("replay-lab"));
try {
  /** @type {Record<"course" | "manual", Record<string, string>>} */
  const { course, manual } = await unpacked("files").json();
  initSync({ module: await WebAssembly.compile(await unpacked("engine").arrayBuffer()) });
  setTimeout(() => mount_page(root, Object.keys(course), Object.values(course), watchEngine(root)));
  openManualFrom(document, manual);
} catch (error) {
  root.textContent = `Replay Lab could not start. It needs WebAssembly. (${error})`;
}
