// Measures the release site in Chromium: a first visit's download, a proof's time, and a million records' cost.
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { serveSite } from "../tests/browser/server.js";

const RUNS = 5;
const site = await serveSite();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });

/** @returns {Promise<{ gzipBytes: number, proofMillis: number, millis: number, memoryBytes: number }>} */
async function visit() {
  const page = await browser.newPage();
  /** @type {Promise<Buffer>[]} */
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  await page.goto(site.url);
  await page.getByRole("region", { name: "Tape" }).waitFor();
  const gzipBytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body, { level: 9 }).length, 0);

  // The opening loop cannot lose, so its search goes through every schedule.
  const proofMillis = await page.getByRole("button", { name: "Prove" }).evaluate(async (button) => {
    const clicked = performance.now();
    /** @type {HTMLElement} */ (button).click();
    while (!document.querySelector(".verdict")) await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - clicked;
  });
  await page.keyboard.press("Escape");

  const began = performance.now();
  await page.locator("input[type=file]").setInputFiles("benches/million.lab");
  await page.waitForFunction(() => document.body.textContent?.includes("1 expectation holds"));
  const millis = performance.now() - began;
  // A module is started once, so starting it again only returns its exports.
  const memoryBytes = await page.evaluate(async () => {
    const module = await import(new URL("page.js", location.href).href);
    return (await module.default()).memory.buffer.byteLength;
  });
  await page.close();
  return { gzipBytes, proofMillis, millis, memoryBytes };
}

const visits = [];
for (let run = 0; run < RUNS; run++) visits.push(await visit());
const { gzipBytes, millis, memoryBytes } = visits.sort((a, b) => a.millis - b.millis)[RUNS >> 1];
console.log(`First visit: ${Math.round(gzipBytes / 1e3)} kB gzipped`);
const proof = visits.map((visit) => visit.proofMillis).sort((a, b) => a - b)[RUNS >> 1];
console.log(`A proof of three records and two faults: ${Math.round(proof)} ms`);
console.log(`A million records: ${Math.round(millis)} ms, ${Math.round(memoryBytes / 1e6)} MB (median of ${RUNS})`);
await browser.close();
site.close();
