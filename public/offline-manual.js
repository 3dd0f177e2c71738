// The offline copy's manual. Each page has an address of its own, `?manual=NAME` after the file's, so Back, reload,
// bookmarks and new tabs are the browser's own work.

/** @typedef {Record<string, string>} Pages Each page's HTML, by its name. */

/**
 * Turns a link that was written for the site, to the manual or to the playground, into one within this file.
 * @type {(link: Element, pages: Pages) => void}
 */
function pointAtThisFile(link, pages) {
  const [, path, fragment] = link.getAttribute("href")?.match(/^([^#]*)(.*)/) ?? [];
  const name = path?.match(/^(.+)\.html$/)?.[1] ?? "";
  const [file] = location.href.split(/[?#]/);
  if (path === "./") link.setAttribute("href", file + fragment);
  else if (Object.hasOwn(pages, name)) link.setAttribute("href", `${file}?manual=${name}${fragment}`);
}

/**
 * Shows the page that the address asks for, in the playground's place. It does so at once, since a browser goes to an
 * anchor, or back to where the reader was, only while the document loads.
 * @param {Pages} pages
 * @returns {boolean} Whether the address asks for a page.
 */
export function showManual(pages) {
  const name = new URLSearchParams(location.search).get("manual");
  if (name === null) return false;
  const page = new DOMParser().parseFromString(Object.hasOwn(pages, name) ? pages[name] : pages.contents, "text/html");
  for (const link of page.links) pointAtThisFile(link, pages);
  document.documentElement.replaceWith(page.documentElement);
  return true;
}

/**
 * Makes the playground's links to the manual work. They come and go, so each is changed just before it is used.
 * @param {Pages} pages
 */
export function followManualLinks(pages) {
  /** @param {Event} event */
  const prepare = ({ target }) => {
    const link = target instanceof Element && target.closest("a");
    if (link) pointAtThisFile(link, pages);
  };
  for (const type of ["pointerdown", "focusin", "click"]) document.addEventListener(type, prepare, { capture: true });
}
