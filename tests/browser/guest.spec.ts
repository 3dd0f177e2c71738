// <replay-lab> leaves its host alone.
import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import axe from "axe-core";
import { button, CRASH, ENDLESS, expect, PLAIN, region, run, SCRIPT, stateOf, tag, test } from "./host.js";

const STORY = readFileSync("public/examples/crash.lab", "utf8");

/** Takes over the page's clock, so that a test can let minutes pass. */
const holdClock = (page: Page): Promise<void> => page.clock.install();

/** How many timers and frames the page asks for in the next minute. */
async function stirrings(page: Page): Promise<number> {
  await page.clock.runFor(2000);
  const count = await page.evaluateHandle(() => {
    const count = { calls: 0 };
    for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"] as const) {
      const apply = (call: () => number, self: unknown, list: unknown[]) =>
        ++count.calls && Reflect.apply(call, self, list);
      Object.assign(window, { [name]: new Proxy(window[name], { apply }) });
    }
    return count;
  });
  await page.clock.runFor(60_000);
  return count.evaluate(({ calls }) => calls);
}

const boxes = (lab: Locator): Promise<string[]> =>
  lab.locator(".embedded *").evaluateAll((all) =>
    all.map((one) => {
      const { font, color, letterSpacing, textTransform, direction } = getComputedStyle(one);
      return [
        one.className,
        one.clientWidth,
        one.clientHeight,
        font,
        color,
        letterSpacing,
        textTransform,
        direction,
      ].join();
    }),
  );

const SCREENS = [
  { name: "a 600 px column", width: 1440, hasTouch: false },
  { name: "a narrow window", width: 375, hasTouch: false },
  { name: "a tablet", width: 820, hasTouch: true },
  { name: "a phone", width: 375, hasTouch: true },
];

for (const { name, width, hasTouch } of SCREENS) {
  test.describe(`in ${name}`, () => {
    test.use({ viewport: { width, height: 900 }, hasTouch });

    test("a story fits, is accessible, and never moves the page", async ({ host, page }) => {
      await page.addInitScript(() => {
        const tops = new Set<number | undefined>();
        const measure = () => {
          tops.add(document.getElementById("after")?.offsetTop);
          requestAnimationFrame(measure);
        };
        Object.assign(window, { tops });
        requestAnimationFrame(measure);
      });
      const lab = await host.open(tag(STORY));
      for (const part of [1, 2, 3]) {
        await expect(region(lab, "Guide")).toContainText(`Part ${part} of 3`);
        const hidden = (at: Element) => [at.scrollWidth - at.clientWidth, at.scrollHeight - at.clientHeight];
        expect(await lab.locator(".column").evaluate(hidden)).toEqual([0, 0]);
        expect(await lab.locator(".embedded").evaluate(hidden)).toEqual([0, 0]);
        if (part < 3) await button(lab, "Play").click();
      }
      if (hasTouch) {
        for (const control of await lab.locator(".playback > :visible").all()) {
          expect((await control.boundingBox())?.height).toBeGreaterThanOrEqual(44);
        }
      }
      expect(await page.evaluate("[...tops]")).toEqual([expect.any(Number)]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      await page.evaluate(axe.source);
      const found = "axe.run({ runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'] }).then((all) => all.violations)";
      expect(await page.evaluate(found)).toEqual([]);
    });
  });
}

test("no style comes in or goes out", async ({ host, page }) => {
  const outside = '<p class="replay-lab"><button class="button primary card">Host</button></p>';
  const look = () => page.getByText("Host").evaluate((at) => [...at.computedStyleMap()].join());
  await host.open(outside, { head: "" });
  const bare = await look();
  const lab = await host.open(outside + tag(STORY));
  await expect(region(lab, "Tape")).toContainText("committed");
  expect(await look()).toBe(bare);
  expect(await page.evaluate(() => [document.styleSheets.length, document.adoptedStyleSheets.length])).toEqual([1, 0]);
  const clean = await boxes(lab);
  const css = `* { font: italic 30px/3 serif !important; color: #500; letter-spacing: 4px; text-transform: uppercase;
direction: rtl; white-space: nowrap; --accent: red; --line: red } div, button, section, p { padding: 20px }`;
  await host.open(outside + tag(STORY), { css });
  await expect.poll(() => boxes(lab)).toEqual(clean);
});

test("it leaves the host's address, storage and keys alone", async ({ host, page }) => {
  const lab = await host.open(tag(CRASH, 'panels="tape details console"'));
  const heard = await page.evaluateHandle(() => {
    const heard: string[] = [];
    for (const type of ["keydown", "keyup"] as const) {
      addEventListener(type, (event) => heard.push(`${type} ${event.key} ${event.defaultPrevented}`));
    }
    return heard;
  });
  const before = await stateOf(lab);
  await page.keyboard.press("ArrowRight");
  expect(await stateOf(lab)).toEqual(before);
  await lab.getByRole("textbox", { name: "Command" }).pressSequentially("produce orders\n");
  await lab.getByLabel("Records of orders-0").press("ArrowRight");
  await lab.getByRole("tab", { name: "Side effects" }).press("ArrowRight");
  await expect(lab.getByRole("tabpanel", { name: "Story" })).toBeVisible();
  expect((await stateOf(lab)).logs["orders:0"].end).toBe(5);
  expect(await heard.jsonValue()).toEqual(["keydown ArrowRight false", "keyup ArrowRight false"]);
  expect(page.url()).toBe(`${host.site.origin}/`);
  const kept = await page.evaluate(() => [localStorage.length, sessionStorage.length, document.cookie, history.length]);
  expect(kept).toEqual([0, 0, "", 2]);
});

test("off screen it is idle, and it goes on when the reader is back", async ({ host, page }) => {
  await holdClock(page);
  const lab = await host.open(`${tag(ENDLESS, "autoplay")}<div class="gap"></div>`);
  await expect(button(lab, "Pause")).toBeVisible();
  await page.locator("#after").evaluate((after) => after.scrollIntoView());
  await expect(button(lab, "Play")).toBeAttached();
  const left = await stateOf(lab);
  expect(await stirrings(page)).toBe(0);
  expect(await stateOf(lab)).toEqual(left);
  await lab.evaluate((lab) => lab.scrollIntoView());
  await expect.poll(async () => (await stateOf(lab)).time > left.time).toBe(true);
});

test("ten on a page stay independent", async ({ host, page }) => {
  await host.open(tag(PLAIN).repeat(10));
  const labs = await page.locator("replay-lab").all();
  await Promise.all(labs.map((lab, index) => run(lab, `produce orders count=${index + 1}`)));
  await button(labs[4], "Produce").click();
  const ends = await Promise.all(labs.map(async (lab) => (await stateOf(lab)).logs["orders:0"].end));
  expect(ends).toEqual([4, 5, 6, 7, 9, 9, 10, 11, 12, 13]);
});

test("removal stops it, in mid-play, mid-run or mid-load", async ({ host, page }) => {
  await holdClock(page);
  const lab = await host.open(tag(ENDLESS, "autoplay") + tag(CRASH));
  await expect(button(lab, "Pause")).toBeVisible();
  const outcomes = await page.evaluate(async () => {
    const [playing, running] = document.querySelectorAll("replay-lab");
    await running.state();
    const loading = document.body.appendChild(running.cloneNode(true) as typeof running);
    const calls = [running.run("produce orders count=1000000\nadvance 2d"), loading.state()];
    for (let turn = 0; turn < 3; turn++) await null;
    loading.remove();
    const outcomes = Promise.allSettled(calls);
    await new Promise((resolve) => setTimeout(resolve));
    playing.remove();
    running.remove();
    return (await outcomes).map(({ status }) => status);
  });
  expect(outcomes).toEqual(["rejected", "rejected"]);
  expect(await stirrings(page)).toBe(0);
});

test("removal frees its memory, and the element itself", async ({ host, page }) => {
  await host.open("");
  const churn = (text: string) =>
    page.evaluate(async (text) => {
      const gone: WeakRef<Element>[] = [];
      for (let round = 0; round < 10; round++) {
        const lab = document.body.appendChild(document.createElement("replay-lab"));
        lab.textContent = text;
        await lab.run("produce orders count=50000");
        lab.remove();
        gone.push(new WeakRef(lab));
        await new Promise(requestAnimationFrame);
      }
      Object.assign(window, { gone });
      const fetched = performance.getEntriesByType("resource").map((entry) => entry.name);
      const engine = await import(fetched.find((name) => name.endsWith("/page.js")) ?? "");
      return (await engine.startEngine()).memory.buffer.byteLength as number;
    }, text);
  const settled = await churn(CRASH);
  // One example that stayed would hold more than this.
  expect((await churn(CRASH)) - settled).toBeLessThan(1_000_000);
  const alive = () => page.requestGC().then(() => page.evaluate("gone.filter((lab) => lab.deref()).length"));
  await expect.poll(alive).toBe(0);
});

test("it survives client-side navigation, a move, and its script running twice", async ({ host, page }) => {
  const lab = await host.open(tag(PLAIN), { head: SCRIPT + SCRIPT.replace(".js", ".js?again") });
  await run(lab, "produce orders");
  await lab.evaluate((lab) => document.body.append(lab));
  expect((await stateOf(lab)).logs["orders:0"].end).toBe(4);
  // A framework keeps the element and changes its text, or else writes a new page.
  await lab.evaluate((lab) => lab.querySelector("pre")?.replaceChildren("topic kept"));
  await expect(region(lab, "Tape")).toContainText("kept-0");
  const next = '<pre><code class="language-replay-lab">topic next</code></pre>';
  await page.locator("body").evaluate((body, next) => body.setHTMLUnsafe(next), next);
  await expect(region(lab, "Tape")).toContainText("next-0");
  await expect(page.locator("replay-lab")).toHaveCount(1);
  expect(host.site.requests.filter((path) => path.endsWith("page_bg.wasm.xz"))).toHaveLength(1);
});
