// The sites in examples/, as scripts/build-hosts has built them.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import sirv from "sirv";
import { button, expect, region, shadeOf, stateOf, test } from "../browser/host.js";
import { listen } from "../browser/server.js";

const HOSTS: Record<string, { isOnePage: boolean; darken: (page: Page) => Promise<void> }> = {
  mdbook: {
    isOnePage: false,
    darken: async (page) => {
      await page.getByRole("button", { name: "Change theme" }).click();
      await page.getByRole("menuitem", { name: "Navy" }).click();
    },
  },
  mkdocs: { isOnePage: true, darken: (page) => page.locator('label[title="Switch to dark mode"]').click() },
  docusaurus: {
    isOnePage: true,
    // From the system's mode to light, and then to dark.
    darken: async (page) => {
      while ((await page.locator("html").getAttribute("data-theme")) !== "dark") {
        await page.getByRole("button", { name: "Switch between dark and light" }).click();
      }
    },
  },
};

for (const [name, { isOnePage, darken }] of Object.entries(HOSTS)) {
  test(`${name}: a fenced block plays, keeps its keys, follows the theme and survives navigation`, async ({ host }) => {
    const { page } = host;
    const files = sirv("target/hosts", { dev: true });
    // mdBook's highlighter says that it does not know the language.
    host.allowed = /Could not find the language 'replay-lab'|Falling back to no-highlight/;
    const server = await listen((request, response) => {
      if (request.url !== "/mkdocs/sitemap.xml") return files(request, response);
      const sitemap = readFileSync("target/hosts/mkdocs/sitemap.xml", "utf8");
      response.setHeader("Content-Type", "text/xml").end(sitemap.replaceAll("http://127.0.0.1:8000", server.origin));
    });
    await page.route("**/favicon.ico", (route) => route.fulfill({ status: 204 }));
    const home = `${server.origin}/${name}/`;
    const lab = page.locator("replay-lab");
    await page.goto(home, { waitUntil: "networkidle" });
    // Docusaurus draws each code block afresh once React has taken over.
    await expect(page.locator("html")).not.toHaveAttribute("data-has-hydrated", "false");
    await page.evaluate("window.isFirstLoad = true");

    await button(lab, "Play").click();
    await expect(region(lab, "Damage")).toContainText("2 duplicated");
    // These turn the page in mdBook and in Material.
    for (const key of ["ArrowRight", "n", "."]) await lab.getByLabel("Records of orders-0").press(key);
    await expect(lab.locator(".details")).toBeVisible();
    expect(page.url()).toBe(home);

    expect(await shadeOf(lab)).toBe("light");
    await darken(page);
    await expect.poll(() => shadeOf(lab)).toBe("dark");

    await page.getByRole("link", { name: "Committing first", exact: true }).click();
    await expect(region(lab, "Tape")).toContainText("payments-0");
    expect(await page.evaluate("window.isFirstLoad === true")).toBe(isOnePage);
    expect(await shadeOf(lab)).toBe("dark");
    await page.goBack();
    await expect(region(lab, "Tape")).toContainText("orders-0");
    expect((await stateOf(lab)).logs["orders:0"].end).toBe(4);
    await expect(lab).toHaveCount(1);
    server.close();
  });
}
