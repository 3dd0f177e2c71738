// Reads from Chromium's own trace what each frame cost.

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
 * @returns {Promise<{ frames: number[], longestTask: number }>} In milliseconds. Frames that drew nothing are left out.
 */
export async function framesOf(browser, page, act) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline", "v8.execute"];
  await browser.startTracing(page, { categories });
  await act();
  /** @type {Slice[]} */
  const all = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });

  const main = all.find(({ name }) => name === "Layout");
  const slices = all.filter(({ pid, tid }) => pid === main?.pid && tid === main?.tid).sort((a, b) => a.ts - b.ts);
  const frames = [];
  let cost = 0;
  let countedUntil = 0;
  let hasDrawn = false;
  let longestTask = 0;
  for (const { name, ts, dur = 0 } of slices) {
    if (name === "RunTask") longestTask = Math.max(longestTask, dur / 1000);
    if (SCRIPT_AND_LAYOUT.test(name)) {
      // Slices nest.
      cost += Math.max(0, ts + dur - Math.max(ts, countedUntil)) / 1000;
      countedUntil = Math.max(countedUntil, ts + dur);
      hasDrawn ||= name === "Layout";
    } else if (name === "Commit") {
      if (hasDrawn) frames.push(cost);
      cost = 0;
      hasDrawn = false;
    }
  }
  return { frames, longestTask };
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

/** @type {(page: Page) => Promise<void>} */
export async function play(page) {
  await page.locator(".play").click();
  await page.waitForTimeout(25_000);
}
