// The one file that the page offers for download.
import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "./host.js";
import { Lab } from "./lab.js";

test("the offline copy holds the playground, the course and the manual, and makes no request", async ({
  host,
  page,
  context,
}, info) => {
  await page.goto(`${host.site.origin}/lab/`);
  const offer = page.getByRole("link", { name: "Download an offline copy" });
  const [download] = await Promise.all([page.waitForEvent("download"), offer.click()]);
  const path = info.outputPath(download.suggestedFilename());
  await download.saveAs(path);
  await context.setOffline(true);
  const lab = new Lab(page);
  const file = pathToFileURL(path).href;
  const requests = [] as string[];
  context.on("request", (request) => requests.push(request.url()));

  await page.goto(file);
  await lab.type("crash c1\nstart c1\nadvance 1m");
  await expect(lab.region("Damage")).toContainText("2 duplicated");
  await expect(offer).toBeHidden();
  await lab.expectSound();
  await lab.tab("Scenario");
  await expect(lab.editor).toHaveValue(/advance 1m/);

  const titles = new Set<string>();
  for (const kind of ["lesson", "challenge"]) {
    for (const name of readdirSync(`public/${kind}s`).filter((name) => name.endsWith(".lesson"))) {
      await page.evaluate((hash) => location.assign(hash), `#${kind}=${name.replace(".lesson", "")}`);
      const heading = page.locator(".lesson h2");
      await expect.poll(async () => titles.has(await heading.innerText())).toBe(false);
      titles.add(await heading.innerText());
    }
  }
  expect(titles.size).toBeGreaterThan(20);

  await page.getByRole("link", { name: "Playground" }).click();
  const language = page.getByRole("link", { name: "The scenario language" });
  const [manual] = await Promise.all([context.waitForEvent("page"), language.click()]);
  await expect(manual.getByRole("heading", { level: 1 })).toHaveText("The scenario language");
  await manual.locator('a[href^="tools.html"]').first().click();
  await expect(manual.getByRole("heading", { level: 1 })).toContainText("tools");
  expect(requests).toEqual([file]);
});
