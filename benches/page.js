// Opens scenarios in the release site, and times what a user would wait for.
import { gzipSync } from "node:zlib";

/** @import { Browser, Page } from "@playwright/test" */

/**
 * A first visit, with no cache.
 * @type {(browser: Browser, url: string) => Promise<{ page: Page, gzipBytes: number }>}
 */
export async function visit(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  /** @type {Promise<Buffer>[]} */
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  await page.goto(url);
  await page.getByRole("region", { name: "Tape" }).waitFor();
  const gzipBytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body, { level: 9 }).length, 0);
  return { page, gzipBytes };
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
