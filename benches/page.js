// Opens scenarios in the release site, and times what a user would wait for.

import { deflateSync } from "node:zlib";

/** @import { Browser, CDPSession, Locator, Page } from "@playwright/test" */

export const VIEWPORT = { width: 1440, height: 900 };

/**
 * The fragment of a link to a scenario's end.
 * @type {(text: string) => string}
 */
export const linkTo = (text) => `#lab=1.${deflateSync(`99999\n${text}`).toString("base64url")}`;

/** A scenario whose commands show that it would pass the limit on steps. */
export function tooMuchWork() {
  const groups = Array.from({ length: 30 }, (_, n) => `group g${n} topic=orders\nstart c${n} group=g${n}\n`);
  return `topic orders partitions=12\n${groups.join("")}produce orders count=200000 every=1s\nadvance 3d`;
}

/**
 * Slows the page's processor four times.
 * @type {(page: Page) => Promise<CDPSession>}
 */
export async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return devtools;
}

/**
 * A first visit, once nothing more is being downloaded.
 * @type {(browser: Browser, url: string) => Promise<Page>}
 */
export async function firstPage(browser, url) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.goto(url, { waitUntil: "networkidle" });
  return page;
}

/**
 * The same with all controls showing.
 * @type {(browser: Browser, url: string) => Promise<Page>}
 */
export async function loadedPage(browser, url) {
  const page = await firstPage(browser, url);
  await page.getByRole("button", { name: "All controls" }).click();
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
    return { millis, bytes: (await module.startEngine()).memory.buffer.byteLength };
  }, text);

/**
 * From following a link to a scenario's end until the run is over and the page has these words. Every release can do this.
 * @type {(page: Page, text: string, words: string) => Promise<number>}
 */
export const openLink = (page, text, words) =>
  page.evaluate(
    async ([fragment, words]) => {
      const began = performance.now();
      location.hash = fragment;
      const isDone = () => !document.querySelector("[aria-busy]") && document.body.textContent?.includes(words);
      while (!isDone()) await new Promise((resolve) => setTimeout(resolve, 10));
      return performance.now() - began;
    },
    [linkTo(text), words],
  );

/**
 * The times of jumps all over the timeline, each until the page is laid out. `pause` milliseconds lie between two.
 * @type {(page: Page, count?: number, pause?: number) => Promise<number[]>}
 */
export const seeks = (page, count = 100, pause = 0) =>
  page.getByRole("slider", { name: "Timeline" }).evaluate(
    async (/** @type {HTMLInputElement} */ timeline, [count, pause]) => {
      const times = [];
      for (let jump = 1; jump <= count; jump++) {
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, pause)));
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
    },
    [count, pause],
  );

/**
 * In milliseconds from a click: an answer's first part, all of it, and the longest that the page took no input.
 * @typedef {{ first: number, whole: number, pause: number }} Answering
 */

/** @type {(button: Locator, firstPart: string) => Promise<Answering>} */
const answering = (button, firstPart) =>
  button.evaluate(async (/** @type {HTMLElement} */ button, firstPart) => {
    const times = { first: 0, whole: 0, pause: 0 };
    const clicked = performance.now();
    button.click();
    while (!times.first || document.querySelector(".working")) {
      await new Promise((resolve) => setTimeout(resolve));
      const now = performance.now() - clicked;
      times.pause = Math.max(times.pause, now - times.whole);
      times.whole = now;
      if (document.querySelector(firstPart)) times.first ||= now;
    }
    return times;
  }, firstPart);

/**
 * Asks for the proof with its default bounds.
 * @type {(page: Page) => Promise<Answering>}
 */
export const proof = (page) => answering(page.getByRole("button", { name: "Prove" }), ".verdict");

/**
 * Asks each question that the Why? tab offers.
 * @type {(page: Page) => Promise<Answering[]>}
 */
export async function whys(page) {
  await page.getByRole("tab", { name: "Why?" }).click();
  const answers = [];
  for (const question of await page.locator(".why > .link").all()) {
    answers.push(await answering(question, ".why h3"));
    await page.getByRole("button", { name: "Ask something else" }).click();
  }
  return answers;
}
