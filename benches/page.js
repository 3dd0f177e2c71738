// Opens scenarios in the release site, and times what a user would wait for.
import { gzipSync } from "node:zlib";

/** @import { Browser, Page, Request, Route } from "@playwright/test" */

const VIEWPORT = { width: 1440, height: 900 };
const LATER_PART = "**/page_later.wasm";

/**
 * A first visit, with no cache, until the first story has played to its second caption. The engine's later
 * part is kept from the page, and is not counted. If the story needed it, this would time out.
 * @type {(browser: Browser, url: string) => Promise<{ page: Page, gzipBytes: number }>}
 */
export async function visit(browser, url) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  /** @type {Promise<Route>} */
  const held = new Promise((resolve) => page.route(LATER_PART, resolve));
  /** @type {Request[]} */
  const requests = [];
  page.on("request", (request) => requests.push(request));
  await page.goto(url);
  await page.getByRole("region", { name: "Tape" }).waitFor();
  await page.getByRole("button", { name: "Continue", exact: true }).click();
  await page.getByRole("region", { name: "Guide" }).getByText("Part 2 of").waitFor();

  const later = await held;
  let gzipBytes = 0;
  for (const request of requests.filter((request) => request !== later.request())) {
    const response = await request.response();
    if (!response) throw new Error(`${request.url()} was not answered.`);
    gzipBytes += gzipSync(await response.body(), { level: 9 }).length;
  }
  return { page, gzipBytes };
}

/**
 * A page with no saved work, in which the engine's later part has arrived.
 * @type {(browser: Browser, url: string) => Promise<Page>}
 */
export async function loadedPage(browser, url) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.goto(url);
  await page.getByRole("button", { name: "All controls" }).click();
  await page.getByRole("tab", { name: "Scenario" }).click();
  await page.locator(".editor").waitFor();
  await page.getByRole("tab", { name: "Side effects" }).click();
  return page;
}

/**
 * From handing the page a file until it has run it and drawn the result.
 * @type {(page: Page, text: string) => Promise<{ millis: number, bytes: number }>}
 */
export const open = (page, text) =>
  page.locator(".masthead input[type=file]").evaluate(async (/** @type {HTMLInputElement} */ picker, text) => {
    const files = new DataTransfer();
    files.items.add(new File([text], "bench.lab"));
    picker.files = files.files;
    const began = performance.now();
    await new Promise((resolve) => {
      const isDone = () => document.querySelector(".editor") && !document.querySelector(".playground[aria-busy]");
      const all = { subtree: true, childList: true, attributes: true };
      const observer = new MutationObserver(() => {
        if (!isDone()) return;
        observer.disconnect();
        resolve(undefined);
      });
      observer.observe(document.body, all);
      picker.dispatchEvent(new Event("change"));
    });
    const millis = performance.now() - began;
    // A module is started once, so starting it again only returns its exports.
    const script = /** @type {HTMLLinkElement} */ (document.querySelector('link[href$="/page.js"]'));
    const module = await import(script.href);
    return { millis, bytes: (await module.default()).memory.buffer.byteLength };
  }, text);

/**
 * The times of a hundred jumps all over the timeline, each until the page is laid out.
 * @type {(page: Page) => Promise<number[]>}
 */
export const seeks = (page) =>
  page.getByRole("slider", { name: "Timeline" }).evaluate(async (/** @type {HTMLInputElement} */ timeline) => {
    const times = [];
    for (let jump = 1; jump <= 100; jump++) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const began = performance.now();
      timeline.value = String(Math.round(((jump * 0.618034) % 1) * Number(timeline.max)));
      timeline.dispatchEvent(new Event("input"));
      // The page draws in microtasks, which all run before a message arrives.
      do {
        const { port1, port2 } = new MessageChannel();
        await new Promise((resolve) => {
          port1.onmessage = resolve;
          port2.postMessage(0);
        });
      } while (document.querySelector(".playground[aria-busy]"));
      document.body.getBoundingClientRect();
      times.push(performance.now() - began);
    }
    return times;
  });

/**
 * The time of a proof. The opening loop cannot lose, so its search goes through every schedule.
 * @type {(page: Page) => Promise<number>}
 */
export const proof = (page) =>
  page.getByRole("button", { name: "Prove" }).evaluate(async (/** @type {HTMLElement} */ button) => {
    const clicked = performance.now();
    button.click();
    while (!document.querySelector(".verdict")) await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - clicked;
  });
