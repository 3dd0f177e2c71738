// `./dev bench`: measures the native build and the release site in one run, and prints each figure beside its target.
// Arguments choose among the parts of `PARTS`.
import { readdirSync, readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { serveSite } from "../tests/browser/server.js";
import { bytesOfFirstClick, bytesOfPicture, serveGzipped, slowVisit } from "./arrival.js";
import { reportEngine } from "./engine.js";
import { framesOf, play, scrub } from "./frames.js";
import { firstPage, loadedPage, open, openLink, proof, seeks, tooMuchWork, whys } from "./page.js";
import { serveFirstRelease } from "./release.js";

/** @import { Page } from "@playwright/test" */

const MILLION = readFileSync("benches/million.lab", "utf8");
const WEEK = readFileSync("benches/week.lab", "utf8");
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
  const digits = figure < 1 ? 2 : Number(figure < 20);
  console.log(`${what.padEnd(58)}${figure.toFixed(digits).padStart(6)} ${unit.padEnd(4)}${verdict}`);
}

const site = await serveSite();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });

/**
 * Measures in a page, and closes it.
 * @type {<T>(opening: Promise<Page>, measure: (page: Page) => Promise<T>) => Promise<T>}
 */
async function inPage(opening, measure) {
  const page = await opening;
  const result = await measure(page);
  await page.close();
  return result;
}

/**
 * Measures in a new page with all controls, which has run this scenario and shows its side effects.
 * @type {<T>(text: string, measure: (page: Page) => Promise<T>) => Promise<T>}
 */
const inScenario = (text, measure) =>
  inPage(loadedPage(browser, site.url), async (page) => {
    await open(page, text);
    await page.getByRole("tab", { name: "Side effects" }).click();
    return measure(page);
  });

/** @type {<T>(count: number, measure: () => Promise<T>) => Promise<T[]>} */
async function repeated(count, measure) {
  const results = [];
  while (results.length < count) results.push(await measure());
  return results;
}

async function reportArrival() {
  const { origin, close } = await serveGzipped();
  report("Downloaded for the first picture", (await bytesOfPicture(browser, origin)) / 1e3, "kB", 50);
  for (const where of /** @type {const} */ (["page", "element"])) {
    const bytes = await bytesOfFirstClick(browser, origin, where);
    report(`Downloaded for the first click, in the ${where}`, bytes / 1e3, "kB", 450);
  }
  const visits = await repeated(5, async () => ({
    bare: await slowVisit(browser, `${origin}/bare.html`, "p"),
    styled: await slowVisit(browser, `${origin}/styled.html`, "p"),
    ...(await slowVisit(browser, `${origin}/index.html`, ".playground")),
  }));
  close();
  const painted = quantile(visits.map((visit) => visit.painted));
  report("The first picture, on a slow network and processor", painted, "ms", 1000);
  report("  against one sentence", painted / quantile(visits.map(({ bare }) => bare.painted)), "x", 2);
  report("  against that with a style sheet", painted / quantile(visits.map(({ styled }) => styled.painted)), "x", 2);
  report("  until the engine has taken over", quantile(visits.map((visit) => visit.works)), "ms");
  report("  layout shift", Math.max(...visits.map((visit) => visit.shift)), "", 0);
}

async function reportFrames() {
  for (const [what, act] of Object.entries({ Scrubbing: scrub, Playback: play })) {
    /** @type {(page: Page) => ReturnType<typeof framesOf>} */
    const measure = (page) => framesOf(browser, page, () => act(page));
    const story = await inPage(firstPage(browser, site.url), measure);
    const large = await inScenario(DAMAGED, async (page) => {
      if (act === play) await page.getByRole("slider", { name: "Timeline" }).fill("0");
      return measure(page);
    });
    for (const [where, { frames, laidOut, longestTask }, most] of /** @type {const} */ ([
      ["the first story", story, 16],
      ["100,000 records", large, 33],
    ])) {
      report(`${what}, ${where}, slowed 4x: 95% of frames`, quantile(frames, 0.95), "ms", most);
      report(`  of the ${laidOut.length} of ${frames.length} with a new layout`, quantile(laidOut, 0.95), "ms");
      report("  longest task", longestTask, "ms", 100);
    }
  }
}

async function reportLongRuns() {
  const million = await repeated(5, () => inPage(loadedPage(browser, site.url), (page) => open(page, MILLION)));
  report("A million records, in the page", quantile(million.map((run) => run.millis)), "ms");
  report("  memory", million[0].bytes / 1e6, "MB", 150);

  const release = await serveFirstRelease();
  /** @type {(url: string, text: string, words: string) => Promise<number>} */
  const timeOf = (url, text, words) => inPage(firstPage(browser, url), (page) => openLink(page, text, words));
  const weeks = await repeated(3, async () => [
    await timeOf(site.url, WEEK, "604,800"),
    await timeOf(release.url, WEEK, "604,800"),
  ]);
  release.close();
  const [present, first] = [0, 1].map((index) => quantile(weeks.map((times) => times[index])));
  report("A week at one record a second, in the page", present, "ms");
  report("  against the first release", present / first, "x", 0.33);

  const refusal = await timeOf(site.url, tooMuchWork(), "20,000,000");
  report("Refusing a scenario that shows too many steps", refusal, "ms", 500);
}

async function reportSeeks() {
  for (const records of [10_000, 1_000_000]) {
    const [times, elements] = await inScenario(scaled(records), async (page) => {
      const count = await page.locator("*").count();
      // So far apart, each is drawn whole.
      return /** @type {const} */ ([await seeks(page, 40, 400), count]);
    });
    report(`A jump at ${records.toLocaleString("en")} records: median`, quantile(times), "ms");
    report("  slowest of 40", quantile(times, 1), "ms", 100);
    report("  elements in the page", elements, "");
  }
}

async function reportAnswers() {
  const answers = [];
  const proofs = [];
  for (const name of readdirSync("public/examples")) {
    const text = readFileSync(`public/examples/${name}`, "utf8");
    answers.push(...(await inScenario(text, whys)));
    if (/^group /m.test(text)) proofs.push(await inScenario(text, proof));
  }
  /** @type {(values: number[]) => number} */
  const worst = (values) => quantile(values, 1);
  report(
    `Why?, the slowest of ${answers.length} on the examples: its cause`,
    worst(answers.map((it) => it.first)),
    "ms",
    100,
  );
  report("  with its remedies", worst(answers.map((it) => it.whole)), "ms", 500);
  report(`Prove, the slowest of ${proofs.length}`, worst(proofs.map((it) => it.whole)), "ms", 500);
  report("  longest pause of the page in either", worst([...answers, ...proofs].map((it) => it.pause)), "ms", 100);
}

const PARTS = {
  engine: () => reportEngine(report),
  arrival: reportArrival,
  frames: reportFrames,
  runs: reportLongRuns,
  seeks: reportSeeks,
  answers: reportAnswers,
};
const chosen = process.argv.slice(2);
for (const [name, measure] of Object.entries(PARTS)) {
  if (chosen.length === 0 || chosen.includes(name)) await measure();
}
await browser.close();
site.close();
