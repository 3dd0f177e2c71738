// Reads from Chromium's own trace what each frame cost.

import { slowDown } from "./page.js";

/** @import { Browser, Page } from "@playwright/test" */
/**
 * One event of the trace, with its start and its length in microseconds.
 * @typedef {{ name: string, ts: number, dur?: number, pid: number, tid: number }} Slice
 */

const SCRIPT_AND_LAYOUT =
  /^(FunctionCall|EventDispatch|TimerFire|FireAnimationFrame|RunMicrotasks|UpdateLayoutTree|Layout)$/;

/**
 * Runs `act` with the processor slowed four times.
 * @param {Browser} browser
 * @param {Page} page
 * @param {() => Promise<void>} act
 * @returns {Promise<{ frames: number[], laidOut: number[], longestTask: number }>} In milliseconds. `frames` has
 * those that changed or moved anything, and `laidOut` those among them that needed a new layout.
 */
export async function framesOf(browser, page, act) {
  const devtools = await slowDown(page);
  const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline", "v8.execute"];
  await browser.startTracing(page, { categories });
  await act();
  /** @type {Slice[]} */
  const all = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });

  const main = all.find(({ name }) => name === "Layout");
  const slices = all.filter(({ pid, tid }) => pid === main?.pid && tid === main?.tid).sort((a, b) => a.ts - b.ts);
  const frames = [];
  const laidOut = [];
  let cost = 0;
  let countedUntil = 0;
  let isRestyled = false;
  let isLaidOut = false;
  let longestTask = 0;
  for (const { name, ts, dur = 0 } of slices) {
    if (name === "RunTask") longestTask = Math.max(longestTask, dur / 1000);
    if (SCRIPT_AND_LAYOUT.test(name)) {
      // Slices nest.
      cost += Math.max(0, ts + dur - Math.max(ts, countedUntil)) / 1000;
      countedUntil = Math.max(countedUntil, ts + dur);
      isRestyled ||= name === "UpdateLayoutTree";
      isLaidOut ||= name === "Layout";
    } else if (name === "Commit") {
      if (isRestyled || isLaidOut) frames.push(cost);
      if (isLaidOut) laidOut.push(cost);
      cost = 0;
      isRestyled = false;
      isLaidOut = false;
    }
  }
  return { frames, laidOut, longestTask };
}

/**
 * Drags the timeline from its end to its start, and a quarter of the way back.
 * @type {(page: Page) => Promise<void>}
 */
export async function scrub(page) {
  const {
    x = 0,
    y = 0,
    width = 0,
    height = 0,
  } = (await page.getByRole("slider", { name: "Timeline" }).boundingBox()) ?? {};
  await page.mouse.move(x + width - 8, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + 8, y + height / 2, { steps: 80 });
  await page.mouse.move(x + width / 4, y + height / 2, { steps: 40 });
  await page.mouse.up();
}

/**
 * Plays from the start for 25 seconds, and goes on at each caption.
 * @type {(page: Page) => Promise<void>}
 */
export const play = (page) =>
  page.locator(".guide > .button").evaluate(async (/** @type {HTMLElement} */ button) => {
    const end = performance.now() + 25_000;
    // The compositor moves shapes by itself. Asking for each frame puts those frames in the main thread's trace too.
    for (let frame = 0; performance.now() < end; frame++) {
      if (frame % 60 === 0 && button.textContent === "Continue") setTimeout(() => button.click());
      await new Promise(requestAnimationFrame);
    }
  });
