// The manual's contents page, and how it shows a fenced block.
import { readdirSync, readFileSync } from "node:fs";
import { contentsOf } from "../../scripts/manual/contents.js";
import { bodyOf } from "../../scripts/manual/markdown.js";
import { expect, region, test } from "./host.js";
import { Lab } from "./lab.js";

const PAGES = readdirSync("docs")
  .filter((name) => name.endsWith(".md"))
  .map((name) => name.replace(/md$/, "html"));

test("the contents lead to every page and section, and every page leads back", async ({ host, page }) => {
  await page.goto(`${host.site.origin}/lab/contents.html`);
  await expect(page.getByRole("main")).toContainText("The lesson format, and how it is checked");
  const links = await page.locator("main a").evaluateAll((all) => all.map((link) => link.getAttribute("href") ?? ""));
  expect(links.filter((link) => !link.includes("#")).sort()).toEqual(PAGES.sort());
  expect(links).toContain("language.html#limits");
  for (const [name, id] of links.filter((link) => link.includes("#")).map((link) => link.split("#"))) {
    expect(readFileSync(`dist/${name}`, "utf8")).toContain(`<h2 id="${id}">`);
  }
  for (const name of PAGES) {
    await page.locator(`main a[href="${name}"]`).click();
    await expect(page).toHaveURL(`${host.site.origin}/lab/${name}`);
    await page.getByRole("navigation").getByRole("link", { name: "Contents" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("The manual");
  }
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`the contents are sound on a ${colorScheme} phone`, async ({ host, page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(`${host.site.origin}/lab/contents.html`);
    await new Lab(page).expectSound();
  });
}

test("a page that the README lacks is listed last, and one that is gone stops the build", () => {
  const readme = "| Page | About |\n|---|---|\n| [Second](docs/b.md) | All of `b` |\n| [Help](HELP.md) | No page |\n";
  const docs = new Map(Object.entries({ a: "# First", b: "# B" }));
  expect(contentsOf(readme, docs).replace(/<.*?>|\s/g, "")).toBe("SecondAllofbFirst");
  expect(() => contentsOf(readme, new Map())).toThrow("docs/b.md");
});

test("the page on embedding shows the fence that it teaches", async ({ host, page }) => {
  await page.goto(`${host.site.origin}/lab/embedding.html`);
  await expect(page.locator("pre", { hasText: /```replay-lab.*\n[^`]+\n```/ }).first()).toBeVisible();
});

test("a block inside another fence is shown as it is typed, and does not become an example", async ({ host, page }) => {
  const block = "```replay-lab\ntopic orders\n```";
  const example = '<pre><code class="language-replay-lab">topic orders</code></pre>';
  const lab = await host.open(bodyOf(`\`\`\`\`markdown\n${block}\n\`\`\`\`\n\n${block}`) + example);
  await expect(region(lab, "Tape")).toBeVisible();
  await expect(page.locator("replay-lab")).toHaveCount(1);
  expect(await page.locator("main > pre").allTextContents()).toEqual([`${block}\n`, `${block}\n`]);
});
