// What a user does with tabs, links, files and My scenarios.
import { readFileSync } from "node:fs";
import type { BrowserContext, Locator } from "@playwright/test";
import { expect, Lab } from "./lab.js";

export { linkTo } from "../../benches/page.js";

export const FIRST_STORY = /^title "What happens when a Kafka consumer crashes\?"/;

/** A scenario that its title tells from others. */
export const titled = (title: string): string => `title "${title}"\ntopic orders\nproduce orders count=3\n`;

export async function newTab(context: BrowserContext, address: string): Promise<Lab> {
  const lab = new Lab(await context.newPage());
  await lab.page.goto(address);
  await expect(lab.region("Playback")).toBeVisible();
  return lab;
}

/** Closes a tab as its user would, so that the page hears of it. */
export async function close(lab: Lab): Promise<void> {
  await lab.page.goto("about:blank");
  await lab.page.close();
}

export async function edit(lab: Lab, text: string): Promise<void> {
  await lab.tab("Scenario");
  await lab.editor.fill(text);
}

export async function write(lab: Lab, text: string): Promise<void> {
  await edit(lab, text);
  await lab.press("Run to the end");
}

export async function expectText(lab: Lab, text: string | RegExp): Promise<void> {
  await lab.tab("Scenario");
  await expect(lab.editor).toHaveValue(text);
}

export async function download(lab: Lab, button: Locator): Promise<{ name: string; text: string }> {
  const [file] = await Promise.all([lab.page.waitForEvent("download"), button.click()]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

export async function shareLink(lab: Lab, field = "Link"): Promise<string> {
  await lab.press("Share");
  const link = await lab.dialog.getByRole("textbox", { name: field, exact: true }).inputValue();
  await lab.press("Close");
  return link;
}

export const rows = (lab: Lab): Locator => lab.dialog.getByRole("listitem");

export const inRow = (lab: Lab, text: string, name: string): Locator =>
  rows(lab).filter({ hasText: text }).getByRole("button", { name, exact: true });

export async function expectEntries(lab: Lab, titles: string[]): Promise<void> {
  await lab.press("My scenarios");
  await expect(rows(lab).getByRole("heading")).toHaveText(titles);
  await lab.press("Close");
}

export async function openEntry(lab: Lab, text: string): Promise<void> {
  await lab.press("My scenarios");
  await inRow(lab, text, "Open").click();
}

/** Leaves no room in local storage. */
export const fillStorage = (lab: Lab): Promise<void> =>
  lab.page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
  });
