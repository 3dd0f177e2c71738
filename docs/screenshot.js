// Takes the README's picture from the release site. Run it with ./dev screenshot.
import { chromium } from "@playwright/test";
import { serveSite } from "../tests/browser/server.js";

const SCENARIO = `title "A long weekend"
topic orders partitions=2 retention.ms=2d segment.ms=12h
group billing topic=orders auto.offset.reset=earliest max.poll.records=4 loop="poll each(charge) commit"
start c1 group=billing
start c2 group=billing
produce orders count=7
advance 1m
stop c1
stop c2
advance 13h
produce orders count=5
advance 1d
produce orders count=20
advance 35h
start c1
start c2
crash c1 after charge nth=6
advance 10s
start c1
advance 41650ms
crash c1 before commit
say "Five orders expired during a long weekend. After the restart c1 crashed before a commit, and is now charging the same cards again."`;

const site = await serveSite();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
await page.goto(site.url);
await page
  .locator("input[type=file]")
  .setInputFiles({ name: "a.lab", mimeType: "text/plain", buffer: Buffer.from(SCENARIO) });
await page.getByRole("heading", { name: "A long weekend" }).waitFor();
await page.getByRole("tab", { name: "Side effects" }).click();
await page.screenshot({ path: "docs/screenshot.png" });
await browser.close();
site.close();
