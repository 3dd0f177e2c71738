// The sites in examples/, as scripts/build-hosts has built them.
import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import type { Locator, Page } from "@playwright/test";
import sirv from "sirv";
import type { ReplayLabElement } from "../../public/types.js";
import { test as base, button, expect, region, shadeOf, stateOf } from "../browser/host.js";
import { listen } from "../browser/server.js";

interface Tool {
  /** The folder of its pages' sources. */
  sources: string;
  /** Whether a link replaces the page's content without loading another page. */
  isOnePage: boolean;
  darken: (page: Page) => Promise<void>;
  /** An expression that is true once a framework has taken the page over, and may have drawn each block afresh. */
  isHydrated?: string;
}

const HOSTS: Record<string, Tool> = {
  mdbook: {
    sources: "src",
    isOnePage: false,
    darken: async (page) => {
      await page.getByRole("button", { name: "Change theme" }).click();
      await page.getByRole("menuitem", { name: "Navy" }).click();
    },
  },
  mkdocs: {
    sources: "docs",
    isOnePage: true,
    darken: (page) => page.locator('label[title="Switch to dark mode"]').click(),
  },
  docusaurus: {
    sources: "docs",
    isOnePage: true,
    // From the system's mode to light, and then to dark.
    darken: async (page) => {
      while ((await page.locator("html").getAttribute("data-theme")) !== "dark") {
        await page.getByRole("button", { name: "Switch between dark and light" }).click();
      }
    },
    isHydrated: 'document.documentElement.dataset.hasHydrated === "true"',
  },
  vitepress: {
    sources: "docs",
    isOnePage: true,
    darken: (page) => page.getByRole("switch", { name: "Switch to dark theme" }).click(),
    isHydrated: 'document.getElementById("app").__vue_app__ !== undefined',
  },
  // It has no switch, and follows the system.
  hugo: { sources: "content", isOnePage: false, darken: (page) => page.emulateMedia({ colorScheme: "dark" }) },
  sphinx: {
    sources: "source",
    isOnePage: false,
    darken: (page) => page.getByRole("button", { name: "Toggle Light / Dark" }).click(),
  },
};

/** `visit` opens a path of target/hosts, waits for its host's framework, and gives the page's address. */
const test = base.extend<{ visit: (path: string) => Promise<string> }>({
  visit: async ({ host, page }, use) => {
    const files = sirv("target/hosts", { dev: true });
    // mdBook's highlighter says that it does not know the language.
    host.allowed = /Could not find the language 'replay-lab'|Falling back to no-highlight/;
    const server = await listen((request, response) => {
      if (request.url === "/favicon.ico") return response.writeHead(204).end();
      if (request.url !== "/mkdocs/sitemap.xml") return files(request, response);
      const sitemap = readFileSync("target/hosts/mkdocs/sitemap.xml", "utf8");
      response.setHeader("Content-Type", "text/xml").end(sitemap.replaceAll("http://127.0.0.1:8000", server.origin));
    });
    await use(async (path) => {
      await page.goto(`${server.origin}/${path}`, { waitUntil: "networkidle" });
      await page.waitForFunction(HOSTS[path.split("/")[0]].isHydrated ?? "true");
      return `${server.origin}/${path}`;
    });
    server.close();
  },
});

/** The scenario that the engine was given, read from its share link. Hosts differ on the last line's end. */
async function textOf(lab: Locator): Promise<string> {
  const link = await lab.evaluate((lab: ReplayLabElement) => lab.link());
  const cursorAndText = inflateSync(Buffer.from(link.split("#lab=1.")[1], "base64url")).toString();
  return cursorAndText.replace(/^.*\n|\n$/g, "");
}

/** The text of the first example in a Markdown file. */
const fenceOf = (path: string): string => readFileSync(path, "utf8").split(/\n```(?:replay-lab)?\n/)[1];

for (const [name, { sources, isOnePage, darken }] of Object.entries(HOSTS)) {
  test(`${name}: a block plays, keeps its keys, follows the theme and survives navigation`, async ({ page, visit }) => {
    const lab = page.locator("replay-lab");
    const home = await visit(`${name}/`);
    await page.evaluate("window.isFirstLoad = true");

    await button(lab, "Play").click();
    await expect(region(lab, "Damage")).toContainText("2 duplicated");
    // These turn the page in mdBook, Material and Sphinx, or go to the search field.
    for (const key of ["ArrowRight", "n", ".", "/"]) await lab.getByLabel("Records of orders-0").press(key);
    await expect(lab.locator(".details")).toBeVisible();
    await expect(lab.locator(":focus")).toHaveCount(1);
    expect(page.url()).toBe(home);

    expect(await shadeOf(lab)).toBe("light");
    await darken(page);
    await expect.poll(() => shadeOf(lab)).toBe("dark");

    await page.getByRole("link", { name: "Committing first", exact: true }).click();
    await expect(region(lab, "Tape")).toContainText("payments-0");
    expect(await textOf(lab)).toBe(fenceOf(`examples/${name}/${sources}/commit-first.md`));
    expect(await page.evaluate("window.isFirstLoad === true")).toBe(isOnePage);
    expect(await shadeOf(lab)).toBe("dark");
    await page.goBack();
    await expect(region(lab, "Tape")).toContainText("orders-0");
    expect((await stateOf(lab)).logs["orders:0"].end).toBe(4);
    await expect(lab).toHaveCount(1);
  });

  test(`${name}: on a phone a block is as wide as the text, with nothing left of its code`, async ({ page, visit }) => {
    await page.setViewportSize({ width: 390, height: 800 });
    await visit(`${name}/`);
    const lab = page.locator("replay-lab");
    await expect(region(lab, "Tape")).toContainText("orders-0");
    await lab.hover();
    const text = await page.getByText("c1 commits after each batch").boundingBox();
    expect(await lab.boundingBox()).toMatchObject({ x: text?.x, width: text?.width });
    const leftovers = page.locator("pre, .lang").or(page.getByRole("button", { name: /copy/i }));
    await expect(leftovers.filter({ visible: true })).toHaveCount(0);
  });
}

test("sphinx: a file, and a directive with line numbers, reach the engine as written", async ({ page, visit }) => {
  await visit("sphinx/other-forms.html");
  const labs = page.locator("replay-lab");
  await expect(labs).toHaveCount(2);
  const written = readFileSync("examples/sphinx/source/commit-first.lab", "utf8").trimEnd();
  for (const lab of await labs.all()) expect(await textOf(lab)).toBe(written);
});
