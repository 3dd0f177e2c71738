// `./dev bench`: measures the native build and the release site in one run, and prints each figure beside its target.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { serveSite } from "../tests/browser/server.js";
import { framesOf, play, scrub } from "./frames.js";
import { loadedPage, open, proof, seeks, visit } from "./page.js";

/** @import { Page } from "@playwright/test" */

const MILLION = readFileSync("benches/million.lab", "utf8");
/**
 * The million-record scenario, with another number of records.
 * @type {(records: number) => string}
 */
const scaled = (records) => MILLION.replace("count=1000000", `count=${records}`).replace(/^expect .*$/m, "");
/** The tape has most to do when there is damage to find. */
const DAMAGED = scaled(100_000).replace("settle", "advance 20m\ncrash c1\nadvance 1m\nstart c1\nsettle");

/** @type {(values: number[], share?: number) => number} */
const quantile = (values, share = 0.5) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

/** @type {(what: string, figure: number, unit: string, most?: number) => void} */
function report(what, figure, unit, most) {
  const verdict = most === undefined ? "" : `${figure <= most ? "within" : "MISSES"} ${most}`;
  console.log(`${what.padEnd(58)}${figure.toFixed(figure < 20 ? 1 : 0).padStart(6)} ${unit.padEnd(4)}${verdict}`);
}

/** @type {Record<string, { micros: number, bytes: number }>} */
const native = JSON.parse(execFileSync("cargo", ["bench", "--locked", "--quiet", "--bench", "native"]).toString());
report("A plain loop over a million records", native.plain.micros / 1e3, "ms");
report("A million records, native", native.moreRecords.micros / 1e3, "ms");
report("  against the plain loop", native.moreRecords.micros / native.plain.micros, "x", 10);
report("  memory", native.moreRecords.bytes / 1e6, "MB", 150);
for (const what of ["Records", "Commands", "Checkpoints"]) {
  const few = native[what.toLowerCase()];
  const many = native[`more${what}`];
  report(`Ten times the ${what.toLowerCase()}: time`, many.micros / few.micros, "x", 12);
  report("  memory", many.bytes / few.bytes, "x", 12);
}
report("advance 365d against advance 1h, ten idle consumers", native.year.micros / native.hour.micros, "x", 2);

const site = await serveSite();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });

/**
 * Measures in so many fresh pages.
 * @template T
 * @param {number} count
 * @param {(page: Page) => Promise<T>} measure
 * @returns {Promise<T[]>}
 */
async function visits(count, measure) {
  const results = [];
  while (results.length < count) {
    const page = await loadedPage(browser, site.url);
    results.push(await measure(page));
    await page.close();
  }
  return results;
}

/** @type {(page: Page, text: string) => Promise<void>} */
async function openWithEffects(page, text) {
  await open(page, text);
  await page.getByRole("tab", { name: "Side effects" }).click();
}

const first = await visit(browser, site.url);
await first.page.close();
report("A first visit, gzipped", first.gzipBytes / 1e3, "kB", 250);
report("A proof of three records and two faults", quantile(await visits(5, proof)), "ms", 200);
const million = await visits(5, (page) => open(page, MILLION));
const millis = quantile(million.map((run) => run.millis));
report("A million records, in the page", millis, "ms");
report("  against native", (millis * 1e3) / native.moreRecords.micros, "x", 2);
report("  memory", million[0].bytes / 1e6, "MB", 150);
for (const [records, most] of [
  [10_000, 16],
  [1_000_000, 100],
]) {
  const [times] = await visits(1, (page) => openWithEffects(page, scaled(records)).then(() => seeks(page)));
  report(`A seek at ${records.toLocaleString("en")} records: median`, quantile(times), "ms");
  report("  slowest of 100", quantile(times, 1), "ms", most);
}
await visits(1, async (page) => {
  await openWithEffects(page, DAMAGED);
  for (const [what, act] of Object.entries({ Scrubbing: scrub, Playback: play })) {
    const { frames, longestTask } = await framesOf(browser, page, () => act(page));
    report(`${what}, slowed 4x: median of ${frames.length} frames`, quantile(frames), "ms");
    report("  95th percentile", quantile(frames, 0.95), "ms", 16);
    report("  longest task", longestTask, "ms", 100);
  }
});
for (const records of [10_000, 1_000_000]) {
  const [count] = await visits(1, (page) =>
    openWithEffects(page, scaled(records)).then(() => page.locator("*").count()),
  );
  report(`Elements in the page at ${records.toLocaleString("en")} records`, count, "");
}
await browser.close();
site.close();
