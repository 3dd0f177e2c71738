// What a browser has kept from a release. See tests/engine/released.rs.
import { readFileSync } from "node:fs";
import { expect, test } from "./lab.js";

const { storage, lessonLink } = JSON.parse(readFileSync("tests/released/v1/browser.json", "utf8"));

test("work and progress that version 1 stored open whole", async ({ lab }) => {
  await lab.page.evaluate((stored: Record<string, string>) => {
    sessionStorage.clear();
    Object.assign(localStorage, stored);
  }, storage);
  await lab.page.reload();
  await expect(lab.region("Damage")).toContainText(/2 once.*1 pending/);
  await lab.tab("Scenario");
  await expect(lab.editor).toHaveValue("topic unfinished");
  await lab.press("Redo");
  await expect(lab.region("Damage")).toContainText("3 once");
  await lab.press("Undo", "Undo");
  await expect(lab.region("Damage")).toContainText("3 pending");
  await lab.page.getByRole("link", { name: "Lessons", exact: true }).click();
  await expect(lab.page.locator(".number.done")).toHaveCount(2);
});

test("a link of version 1 that holds a lesson opens it", async ({ lab, site }) => {
  await lab.page.goto(`${site}#${lessonLink}`);
  await expect(lab.page.getByRole("heading", { name: "Is a record gone once it is read?" })).toBeVisible();
});
