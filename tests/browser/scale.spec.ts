// The size of the page, long runs and long logs.
import { readFileSync } from "node:fs";
import { bytesOfFirstClick, bytesOfPicture, serveGzipped } from "../../benches/arrival.js";
import { scrub } from "../../benches/frames.js";
import { seeks, slowDown, tooMuchWork } from "../../benches/page.js";
import { expect, test } from "./lab.js";

test("a first visit's downloads do not grow unnoticed", async ({ browser }) => {
  const { origin, close } = await serveGzipped();
  const picture = await bytesOfPicture(browser, origin);
  const clicks = [
    await bytesOfFirstClick(browser, origin, "page"),
    await bytesOfFirstClick(browser, origin, "element"),
  ];
  close();
  expect(picture).toBeLessThan(32_000);
  expect(Math.max(...clicks)).toBeLessThan(575_000);
});

test("a long run can be cancelled, and a million records keep the page small", async ({ lab }) => {
  await lab.type("topic orders retention.ms=-1\nproduce orders count=1000000");
  await expect(lab.region("Damage")).toContainText("1,000,004 pending");
  await lab.type("start c2 group=billing takes=1s max.poll.records=1000\nstop c1\nadvance 3650d");
  await lab.press("Cancel");
  await expect(lab.region("Damage")).toContainText("1,000,004 pending");
  await lab.type("settle");
  await expect(lab.region("Damage")).toContainText("1,000,010 once");
  await lab.page.getByRole("slider", { name: "Offset shown of orders-0" }).fill("500000");
  await expect(lab.button("e500000, offset 500000, once")).toBeVisible();
  expect(await lab.page.locator("*").count()).toBeLessThan(1500);
});

test("a week of traffic shows its progress, after a reload too", async ({ lab }) => {
  await slowDown(lab.page);
  const bar = lab.page.getByRole("progressbar", { name: "Running" });
  for (const begin of [() => lab.openFile(readFileSync("benches/week.lab")), () => lab.page.reload()]) {
    await begin();
    await expect(bar).toHaveAttribute("value", /^[1-9]\d\d$/);
    await expect(lab.region("Damage")).toContainText("604,800 once", { timeout: 100_000 });
    await expect(bar).toHaveCount(0);
  }
});

test("a scenario that shows too much work is refused before it gets near the limit", async ({ lab }) => {
  await lab.tab("Scenario");
  await expect(lab.editor).toBeVisible();
  await lab.openFile(tooMuchWork());
  await expect(lab.page.getByRole("alert").first()).toContainText(/records would take at least [\d,]+ steps/);
});

const large = (records: number): string => `topic orders partitions=12
group billing topic=orders auto.offset.reset=earliest takes=0 loop="poll each(charge commit-record)"
produce orders count=${records} keys=a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,u,v,w,x,y,z
start c1 group=billing
crash c1 after charge of=e2600
settle
start c1
settle`;

for (const viewport of [
  { width: 1440, height: 900 },
  { width: 390, height: 844 },
]) {
  test(`at ${viewport.width} px a large topic shows where its one duplicate is, and zooms to it`, async ({ lab }) => {
    await lab.page.setViewportSize(viewport);
    await lab.openFile(large(30_000));
    await expect(lab.page.locator(".lane.far")).toHaveCount(12);
    await expect(lab.page.locator(".overview-strip i.duplicated")).toHaveCount(1);
    await lab.expectSound();
    await lab.press("1 duplicated");
    await expect(lab.page.getByRole("button", { name: /^e2600, offset \d+, duplicated/, pressed: true })).toBeVisible();
    await lab.expectSound();
    await lab.page.getByRole("button", { name: /^Zoom out of/ }).click();
    await expect(lab.page.locator(".cell")).toHaveCount(0);
    await lab.press("Zoom in on orders-0");
    await expect(lab.page.getByRole("group", { name: "Records of orders-0" })).toBeVisible();
  });
}

test("ten times the records make no more elements", async ({ lab }) => {
  const counts = [];
  for (const records of [5_000, 50_000]) {
    await lab.openFile(large(records));
    await expect(lab.region("Damage")).toContainText(`${(records - 1).toLocaleString("en")} once`);
    await lab.tab("Side effects");
    counts.push(await lab.page.locator(".stage *").count());
  }
  expect(counts[1]).toBeLessThanOrEqual(counts[0]);
});

// A bare tag in or after a `:has()` makes Chromium restyle most of the page whenever such an element comes or goes.
test("a seek restyles little of the page", async ({ lab, browser }) => {
  await lab.openFile(large(5_000));
  await expect(lab.region("Damage")).toContainText("4,999 once");
  await lab.tab("Side effects");
  // The frame that draws the tab is no part of a seek.
  await lab.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  // So that the views take turns on a fast machine too.
  await slowDown(lab.page);
  await browser.startTracing(lab.page, { categories: ["devtools.timeline"] });
  await seeks(lab.page);
  const slices: { name: string; ph: string; args: { elementCount: number } }[] = JSON.parse(
    (await browser.stopTracing()).toString(),
  ).traceEvents;
  // The last turns may outlast the trace, and only a complete slice has a count.
  const restyles = slices.filter(({ name, ph }) => name === "UpdateLayoutTree" && ph === "X");
  const counts = restyles.map(({ args }) => args.elementCount);
  expect(counts.length).toBeGreaterThan(50);
  expect(counts.reduce((sum, count) => sum + count) / counts.length).toBeLessThan(60);
});

test("after a drag on a slow device, every view shows the moment at which it ended", async ({ lab }) => {
  await lab.openFile(large(5_000));
  await expect(lab.region("Damage")).toContainText("4,999 once");
  await lab.tab("Side effects");
  const picture = () => lab.page.locator(".playground").ariaSnapshot();
  await slowDown(lab.page);
  await scrub(lab.page);
  // The race is over once the statement has all its rows again.
  await expect(lab.page.locator(".effects li")).toHaveCount(50);
  const dragged = await picture();
  await lab.page.reload();
  await expect(lab.command).toBeVisible();
  await expect.poll(picture).toBe(dragged);
});
