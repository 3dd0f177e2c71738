// What a browser has kept from a release. See tests/engine/released.rs.
import { readFileSync } from "node:fs";
import { close, expectEntries, fillStorage, newTab, rows } from "./kept.js";
import { expect, test } from "./lab.js";

const { storage, lessonLink } = JSON.parse(readFileSync("tests/released/v1/browser.json", "utf8"));
const inLesson = JSON.parse(readFileSync("tests/released/v1/browser-in-lesson.json", "utf8"));
const second = JSON.parse(readFileSync("tests/released/v2/browser.json", "utf8"));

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

test("version 1's work becomes entries, once, with both its edits and what a lesson had replaced", async ({
  lab,
  site,
}) => {
  await lab.page.evaluate((stored: Record<string, string>) => {
    sessionStorage.clear();
    for (const store of [localStorage, sessionStorage]) Object.assign(store, stored);
    history.replaceState(null, "", "#lesson=queue&step=2");
  }, inLesson);
  await lab.page.reload();
  await expect(lab.region("Lesson")).toContainText("Break it");
  await expect(lab.region("Lesson")).not.toContainText("You are exploring");
  await expect(lab.editor).toHaveValue("topic second");
  await lab.press("Discard edits");
  await expect(lab.editor).toHaveValue(/advance 1d\n$/);
  await lab.press("Restore the edits");
  await expect(lab.editor).toHaveValue("topic first");
  await lab.page.goto(`${site}#sandbox`);
  await expect(lab.region("Tape")).toContainText("end 11");
  await lab.page.reload();
  await lab.press("My scenarios");
  await expect(rows(lab)).toHaveCount(2);
});

test("version 1's work opens, and stays stored, when there is no room to move it", async ({ lab, context, site }) => {
  await lab.page.evaluate((stored: Record<string, string>) => Object.assign(localStorage, stored), storage);
  await fillStorage(lab);
  for (const _ of ["a visit", "the next"]) {
    const visit = await newTab(context, site);
    await expect(visit.editor).toHaveValue("topic unfinished");
    await expect(visit.page.getByRole("banner")).toContainText("storage is full");
    await close(visit);
  }
});

test("a link of version 1 that holds a lesson opens it", async ({ lab, site }) => {
  await lab.page.goto(`${site}#${lessonLink}`);
  await expect(lab.page.getByRole("heading", { name: "Is a record gone once it is read?" })).toBeVisible();
});

for (const [where, session] of Object.entries({ "its own tab": second.session, "a new tab": {} })) {
  test(`what storage version 2 kept opens whole in ${where}`, async ({ stranger: lab, site }) => {
    const { page } = lab;
    await page.goto(`${site}icon.svg`);
    await page.evaluate(
      ([local, session]) => void [Object.assign(localStorage, local), Object.assign(sessionStorage, session)],
      [second.local, session],
    );
    await page.goto(site);
    await expect(page.locator("html")).toHaveAttribute("lang", "pt-BR");
    await page.goto(`${site}?lang=en`);
    await expect(lab.region("Damage")).toContainText(/3 pending.*group node Stable/);
    await expect(lab.button("before")).toHaveAttribute("aria-pressed", "true");
    await expect(page.getByRole("combobox", { name: "Speed" })).toHaveValue("double");
    await expect(lab.editor).toHaveValue("topic unfinished");
    await expectEntries(lab, ["My tour"]);
    await lab.press("Redo");
    await expect(lab.region("Damage")).toContainText("3 once");
    await lab.press("Undo", "Undo");
    await expect(lab.region("Damage")).toContainText("2 pending");

    await page.getByRole("link", { name: "Lessons", exact: true }).click();
    await expect(page.getByText("Every directive that came with storage version 2")).toBeVisible();
    await page.getByRole("link", { name: "Practice", exact: true }).click();
    await expect(page).toHaveURL(/#practice=7$/);
    await expect(lab.region("Lesson")).toContainText("How long does Kafka keep a message?");
    await page.goto(`${site}?lang=en#${second.lessonLink}`);
    await expect(lab.region("Lesson")).toContainText("It has 2 orders.");
  });
}
