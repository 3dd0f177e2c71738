// What a first visit downloads, and how soon it shows a picture on a slow network.
import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { FURTHER_FILES } from "../public/engine-files.js";
import { listen, STRICT } from "../tests/browser/server.js";
import { slowDown, VIEWPORT } from "./page.js";

/** @import { Browser, Page, Request } from "@playwright/test" */

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const FIRST_STORY = readFileSync("public/examples/crash.lab", "utf8");

/** @type {Record<string, string>} */
const TYPES = { ".css": "text/css", ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

const HEAD = '<!doctype html><link rel="icon" href="data:,">';
/** @type {Record<string, string>} */
const OTHER_FILES = {
  "/bare.html": `${HEAD}<p>A page with one sentence.</p>`,
  "/styled.html": `${HEAD}<link rel="stylesheet" href="styled.css"><p>A page with one sentence.</p>`,
  "/styled.css": "p { font-family: sans-serif }",
  "/host.html": `${HEAD}<script type="module" src="replay-lab.js"></script>
<replay-lab><pre>${FIRST_STORY}</pre></replay-lab>`,
};

/** @type {(bytes: Buffer | string) => Buffer} */
const gzipped = (bytes) => gzipSync(bytes, { level: 9 });

/** Serves dist/ and some other pages, gzipped and under the strict policy. */
export function serveGzipped() {
  /** @type {Record<string, Buffer>} */
  const ready = {};
  return listen((request, response) => {
    const [path] = (request.url ?? "").split("?");
    ready[path] ??= gzipped(OTHER_FILES[path] ?? readFileSync(`dist${path}`));
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Content-Encoding": "gzip", "Content-Security-Policy": STRICT });
    response.end(ready[path]);
  });
}

/**
 * The gzipped bytes of all that a new page is sent while `visit` runs. It is never sent these files.
 * @param {Browser} browser
 * @param {(name: string) => boolean} isWithheld
 * @param {(page: Page) => Promise<unknown>} visit
 */
async function bytesOf(browser, isWithheld, visit) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  /** @type {(url: string) => boolean} */
  const isKeptBack = (url) => isWithheld(new URL(url).pathname.split("/").at(-1) ?? "");
  await page.route(
    ({ href }) => isKeptBack(href),
    () => {},
  );
  /** @type {Request[]} */
  const requests = [];
  page.on("request", (request) => isKeptBack(request.url()) || requests.push(request));
  await visit(page);
  let bytes = 0;
  for (const request of [...requests]) {
    const response = await request.response();
    if (!response) throw new Error(`${request.url()} was not answered.`);
    bytes += gzipped(await response.body()).length;
  }
  await page.close();
  return bytes;
}

/** @type {(name: string) => boolean} */
const isOfFurtherPart = (name) => FURTHER_FILES.includes(name) || /\.(next|later)\.js$/.test(name);

/**
 * What the page needs to show the first picture. If it needed more, this would time out.
 * @type {(browser: Browser, origin: string) => Promise<number>}
 */
export const bytesOfPicture = (browser, origin) =>
  bytesOf(
    browser,
    (name) => !["index.html", "page.css", "loader.js"].includes(name),
    async (page) => {
      await page.goto(`${origin}/index.html`, { waitUntil: "commit" });
      await page.getByRole("region", { name: "Tape" }).waitFor();
    },
  );

/**
 * What the page or an element needs to play the first story to its second caption.
 * @type {(browser: Browser, origin: string, where: "page" | "element") => Promise<number>}
 */
export const bytesOfFirstClick = (browser, origin, where) =>
  bytesOf(browser, isOfFurtherPart, async (page) => {
    await page.goto(`${origin}/${where === "page" ? "index" : "host"}.html`);
    await page.getByRole("button", { name: where === "page" ? "Continue" : "Play", exact: true }).click();
    await page.getByRole("region", { name: "Guide" }).getByText("Part 2 of").waitFor();
  });

/**
 * A first visit with a slow network and a slow processor.
 * @param {Browser} browser
 * @param {string} url
 * @param {string} selector Of the text whose painting is timed.
 * @returns {Promise<{ painted: number, works: number, shift: number }>} The times are in milliseconds.
 */
export async function slowVisit(browser, url, selector) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  const devtools = await slowDown(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await page.addInitScript((selector) => {
    const seen = { painted: 0, works: 0, shift: 0 };
    Object.assign(window, { seen });
    /** @type {(type: string, see: (entry: any) => void) => void} */
    const observe = (type, see) => new PerformanceObserver((list) => list.getEntries().forEach(see)).observe({ type });
    observe("largest-contentful-paint", ({ element, startTime }) => {
      if (element?.closest(selector)) seen.painted ||= startTime;
    });
    observe("layout-shift", ({ value }) => {
      seen.shift += value;
    });
    new MutationObserver(() => {
      if (!document.querySelector(".first-picture")) seen.works ||= performance.now();
    }).observe(document, { subtree: true, attributeFilter: ["class"] });
  }, selector);
  await page.goto(url);
  await page.waitForFunction(() => !document.querySelector(".first-picture"), null, { polling: 500 });
  // Long enough for the next part to arrive.
  await page.waitForTimeout(1500);
  const seen = await page.evaluate("seen");
  await page.close();
  return /** @type {any} */ (seen);
}
