// Browsers that are too old, made by taking features away from this one.
import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import axe from "axe-core";
import { expect, type Host, PLAIN, stateOf, tag, test } from "./host.js";

const VERSIONS = "at least Chrome 123, Edge 123, Firefox 124 or Safari 17.5.";
const TOO_OLD = `This browser is too old for Replay Lab, which needs ${VERSIONS}`;
const FENCES = `<pre><code class="language-replay-lab">${PLAIN}</code></pre>
<div class="highlight-replay-lab"><div><pre>${PLAIN}</pre></div></div>`;

/** Changes each page, script and style sheet of Replay Lab on its way to the browser. */
async function rewrite(page: Page, change: (text: string, path: string) => string): Promise<void> {
  await page.route(/\/lab\/.*\.(html|js|css)/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: change(await response.text(), new URL(response.url()).pathname) });
  });
}

async function visit({ page, site }: Host, path: string): Promise<void> {
  // It has a policy of its own, which allows its inline script.
  if (path === "replay-lab-offline.html") site.policy = "";
  await page.goto(`${site.origin}/lab/${path}`);
}

const withoutLightDark = (text: string) => text.replaceAll("light-dark(", "not-known(");

const LACKS: Record<string, (page: Page) => Promise<unknown>> = {
  "light-dark()": (page) => rewrite(page, withoutLightDark),
  "AbortSignal.any": (page) =>
    // Such a browser draws the scheme's own ground behind a page with none, where axe would assume white.
    page.addInitScript(`delete AbortSignal.any;
      addEventListener("DOMContentLoaded", () => (document.documentElement.style.background = "Canvas"));`),
  "constructed style sheets too": async (page) => {
    await rewrite(page, withoutLightDark);
    await page.addInitScript(`delete Document.prototype.adoptedStyleSheets;
      delete ShadowRoot.prototype.adoptedStyleSheets;
      delete CSSStyleSheet.prototype.replaceSync;`);
  },
};

/** The text shows, and stands out from its ground in the light scheme and in the dark one. */
async function expectReadable(text: Locator): Promise<void> {
  await expect(text).toBeVisible();
  const page = text.page();
  await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    const { passes, violations } = await text.evaluate((text) =>
      (window as unknown as { axe: typeof axe }).axe.run(text, { runOnly: ["color-contrast"] }),
    );
    expect(violations).toEqual([]);
    expect(passes).toHaveLength(1);
  }
}

for (const [lack, takeAway] of Object.entries(LACKS)) {
  test(`without ${lack}, the page, the iframe and the offline copy name the versions`, async ({ host, page }) => {
    host.allowed = /preload/;
    await takeAway(page);
    for (const path of ["index.html", "embed.html?lesson=crash", "replay-lab-offline.html"]) {
      await visit(host, path);
      await expectReadable(page.getByText(TOO_OLD));
      await expect(page.getByRole("button")).toHaveCount(0);
    }
  });

  test(`without ${lack}, an example names the versions, shows its text and fetches no engine`, async ({ host }) => {
    await takeAway(host.page);
    const first = await host.open(tag(PLAIN) + FENCES, { css: "replay-lab { --replay-lab-height: 150px }" });
    const labs = host.page.locator("replay-lab");
    await expect(labs).toHaveCount(3);
    for (const lab of await labs.all()) {
      await expectReadable(lab.getByText(TOO_OLD));
      await expect(lab.getByText(PLAIN).filter({ visible: true })).toHaveCount(1);
    }
    await expect(stateOf(first)).rejects.toThrow(TOO_OLD);
    expect(host.site.requests.filter((path) => path.includes("/builds/"))).toEqual([]);
  });
}

test("without light-dark(), the manual is readable", async ({ host, page }) => {
  await rewrite(page, withoutLightDark);
  await visit(host, "hosts.html");
  await expectReadable(page.locator("body"));
});

test("a browser that cannot parse the scripts gets the versions, or an example's text", async ({ host, page }) => {
  host.allowed = /Unexpected token|preload/;
  await rewrite(page, (text, path) =>
    withoutLightDark(path.endsWith(".js") ? `)${text}` : text.replace('<script type="module">', "$&)")),
  );
  for (const path of ["index.html", "embed.html", "replay-lab-offline.html"]) {
    await visit(host, path);
    const advice = page.getByText(`Replay Lab needs ${VERSIONS}`).and(page.locator("p"));
    await advice.evaluate((paragraph) => paragraph.getAnimations()[0].finish());
    await expectReadable(advice);
  }
  await host.open(tag(PLAIN) + FENCES);
  await expect(page.getByText(PLAIN).filter({ visible: true })).toHaveCount(3);
});

test("the build and the manual name the versions that the messages name", () => {
  const targets = VERSIONS.match(/[A-Z]\w+ \d+(\.\d+)?/g)?.map((name) => `"${name.toLowerCase().replace(" ", "")}"`);
  expect(readFileSync("scripts/bundler.js", "utf8")).toContain(`[${targets?.join(", ")}]`);
  expect(readFileSync("docs/hosts.md", "utf8")).toContain(VERSIONS);
});
