// What the page shows before the engine has arrived, and how the engine takes over.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, type Host, hold, test } from "./host.js";
import { linkTo, titled } from "./kept.js";
import { Lab } from "./lab.js";

test.use({ isNewcomer: true });

const ENGINE = "**/page_bg.wasm.xz";
const TITLE = "What happens when a Kafka consumer crashes?";

/** Opens the page without its engine. The function that it returns lets the engine take over. */
async function openPicture({ page, site }: Host, query = ""): Promise<() => Promise<void>> {
  const release = await hold(page, ENGINE);
  await page.goto(`${site.origin}/lab/${query}`, { waitUntil: "commit" });
  await expect(page.locator(".first-picture .cell")).toHaveCount(10);
  return async () => {
    release();
    // The console's prompt comes last.
    await page.locator(".prompt").waitFor({ state: "attached" });
  };
}

const SCREENS = [
  ...["en", "ru", "ko", "pt-BR"].flatMap((language) => [`${language} 1440 900`, `${language} 390 844`]),
  ...["1280 720", "1024 600", "768 1024", "844 390", "430 932", "360 640", "320 568"].map((size) => `en ${size}`),
];
for (const screen of SCREENS) {
  test(`${screen}: the engine draws what the picture showed, to the pixel`, async ({ host, page }) => {
    const [language, width, height] = screen.split(" ");
    await page.setViewportSize({ width: Number(width), height: Number(height) });
    const takeOver = await openPicture(host, `?lang=${language}`);
    const picture = await page.screenshot({ path: test.info().outputPath("picture.png") });
    const shifts = await page.evaluateHandle(() => {
      const seen: string[] = [];
      const note = (list: PerformanceObserverEntryList) => seen.push(JSON.stringify(list.getEntries()));
      new PerformanceObserver(note).observe({ type: "layout-shift", buffered: true });
      return seen;
    });
    await takeOver();
    const live = await page.screenshot({ path: test.info().outputPath("live.png") });
    expect(live.equals(picture)).toBe(true);
    expect(await shifts.jsonValue()).toEqual([]);
  });
}

test("a click before the engine arrives is carried out once, however often it was made", async ({ host, page }) => {
  const takeOver = await openPicture(host);
  const lab = new Lab(page);
  await lab.press("Continue", "Continue", "Continue");
  await expect(page.locator(".toast")).toHaveText("Replay Lab is loading.");
  await takeOver();
  await expect(lab.region("Guide")).toContainText("Part 2 of 3");
  await expect(lab.button("Continue")).toBeFocused();
  await expect(page.locator(".toast")).toHaveCount(0);
});

test("several controls are worked in the order in which they were", async ({ host, page }) => {
  const takeOver = await openPicture(host);
  const lab = new Lab(page);
  await lab.choose("Speed", "double");
  await lab.press("Produce", "Crash", "All controls", "Share");
  await takeOver();
  await expect(lab.button("Copy link")).toBeVisible();
  await lab.press("Close");
  await expect(page.getByRole("combobox", { name: "Speed" })).toHaveValue("double");
  await lab.tab("Scenario");
  await expect(lab.editor).toHaveValue(/produce orders key=cust-1\ncrash c1\n$/);
});

test("a move of the timeline is kept", async ({ host, page }) => {
  const takeOver = await openPicture(host);
  await page.getByRole("slider", { name: "Timeline" }).press("End");
  await takeOver();
  await expect(new Lab(page).region("Guide")).toContainText("Part 3 of 3");
});

test("a press that the engine's arrival falls into is a click", async ({ host, page }) => {
  const release = await hold(page, ENGINE);
  await page.goto(`${host.site.origin}/lab/`, { waitUntil: "commit" });
  const lab = new Lab(page);
  await lab.button("Crash").hover();
  // The press then lasts for as long as the test needs.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.mouse.down();
  const arrival = page.waitForEvent("requestfinished", (request) => request.url().endsWith(".xz"));
  release();
  await arrival;
  await page.clock.runFor(500);
  await page.mouse.up();
  await page.clock.resume();
  await expect(page.locator(".process.dead")).toBeVisible();
});

test("a link in the picture takes the picture away, and is followed", async ({ host, page }) => {
  const takeOver = await openPicture(host);
  await new Lab(page).press("Crash");
  await page.getByRole("link", { name: /^New to Kafka/ }).click();
  await expect(page.getByText(TITLE)).toHaveCount(0);
  await expect(page.getByText("Replay Lab is loading.")).toBeVisible();
  await takeOver();
  await expect(new Lab(page).region("Lesson")).toContainText("Lesson 1");
});

test("a failed download takes the picture's place", async ({ host, page }) => {
  host.allowed = /Failed to (load|fetch)|preload/;
  await page.route(ENGINE, (route) => route.fulfill({ body: "<html>Not the engine</html>" }));
  await page.goto(`${host.site.origin}/lab/`);
  await expect(page.getByRole("alert")).toContainText(/download (failed|was damaged)/);
  await expect(page.getByText(TITLE)).toHaveCount(0);
});

/** Loads an address slowly, and returns each heading that any frame has shown until `last`. */
async function headingsUntil(page: Page, address: string, last: string | RegExp): Promise<string[]> {
  await page.goto("about:blank");
  await page.route(/\.(xz|wasm|txt|lesson)$/, (route) => void setTimeout(() => route.fallback(), 200));
  await page.addInitScript(() => {
    const seen = new Set<string>();
    Object.assign(window, { seen });
    const look = () => {
      for (const heading of document.querySelectorAll("h2"))
        if (heading.checkVisibility({ visibilityProperty: true })) seen.add(heading.textContent);
      requestAnimationFrame(look);
    };
    look();
  });
  await page.goto(address);
  await expect(page.getByRole("heading", { name: last, level: 2 }).first()).toBeVisible();
  return page.evaluate(() => [...(window as unknown as { seen: Set<string> }).seen]);
}

test("a first visit shows the first story, by the measure of the tests below", async ({ host, page }) => {
  expect(await headingsUntil(page, `${host.site.origin}/lab/`, TITLE)).toContain(TITLE);
});

for (const [what, fragment, heading] of [
  ["a link", linkTo(titled("Mine")), "Mine"],
  ["a lesson", "#lesson=queue", "How is Kafka different from a message queue?"],
  ["the list of lessons", "#lessons", "Lessons"],
]) {
  test(`${what} never shows the first story`, async ({ host, page }) => {
    expect(await headingsUntil(page, `${host.site.origin}/lab/${fragment}`, heading)).not.toContain(TITLE);
  });
}

test("a link with a long run shows no other scenario meanwhile", async ({ host, page }) => {
  const address = `${host.site.origin}/lab/${linkTo(readFileSync("benches/week.lab", "utf8"))}`;
  expect(await headingsUntil(page, address, /^A week/)).not.toContain("Untitled scenario");
});

test("saved work never shows the first story, in a new tab either", async ({ host, page, context }) => {
  await page.goto(`${host.site.origin}/lab/${linkTo(titled("Mine"))}`);
  await new Lab(page).press("Produce");
  for (const tab of [await context.newPage(), page]) {
    expect(await headingsUntil(tab, `${host.site.origin}/lab/`, "Mine")).not.toContain(TITLE);
  }
});
