// The offline copy's manual. It has no files to link to, so it shows the pages in a window of their own.

/** @typedef {Record<string, string>} Pages Each page's HTML, by the name of its file. */

/**
 * Makes a document's links to the manual work.
 * @param {Document} from The playground, or a page of the manual.
 * @param {Pages} pages
 */
export function followManualLinks(from, pages) {
  const isInManual = from !== document;
  from.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    const [name, anchor] = link?.getAttribute("href")?.split("#") ?? [];
    const isBack = isInManual && name === "./";
    const isSamePage = isInManual && name === "";
    if (!isBack && !isSamePage && !Object.hasOwn(pages, name)) return;
    event.preventDefault();
    const reader = isInManual ? from.defaultView : open();
    if (!reader) return;
    if (isBack) {
      reader.close();
      return;
    }
    if (!isSamePage) showPage(reader.document, name, pages);
    (reader.document.getElementById(anchor) ?? reader.document.body).scrollIntoView();
  });
}

/** @type {(target: Document, name: string, pages: Pages) => void} */
function showPage(target, name, pages) {
  const page = new DOMParser().parseFromString(pages[name], "text/html");
  // Only a doctype that is written takes an empty window out of quirks mode.
  target.open();
  target.write("<!doctype html>");
  target.close();
  target.documentElement.replaceWith(page.documentElement);
  followManualLinks(target, pages);
}
