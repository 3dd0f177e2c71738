// My scenarios: tabs, unrun edits, the list, and storage that is full.
import {
  close,
  download,
  edit,
  expectEntries,
  expectText,
  FIRST_STORY,
  fillStorage,
  inRow,
  linkTo,
  newTab,
  openEntry,
  rows,
  titled,
  write,
} from "./kept.js";
import { expect, test } from "./lab.js";

test("another tab's reload does not take the place of the work", async ({ lab, context, site }) => {
  const other = await newTab(context, site);
  await write(lab, titled("Mine"));
  await other.page.reload();
  await expectText(other, FIRST_STORY);
  await close(lab);
  await close(other);
  const next = await newTab(context, site);
  await expectText(next, titled("Mine"));
  // Nobody has it open now, so this visit goes on with it.
  await next.press("Produce");
  await expectEntries(next, ["Mine"]);
});

test("a tab that changes what another has open makes an entry of its own", async ({ lab, context, site }) => {
  await write(lab, titled("First"));
  const other = await newTab(context, site);
  await expectText(other, titled("First"));
  await other.press("Step back");
  await expectEntries(other, ["First"]);
  await write(other, titled("Second"));
  await lab.page.reload();
  await expectText(lab, titled("First"));
  await lab.press("Produce");
  await expectEntries(other, ["First", "Second"]);
});

test("what is typed after running an empty editor is there after a reload", async ({ lab }) => {
  await write(lab, "");
  await lab.page.reload();
  await expectText(lab, "");
  await edit(lab, titled("New"));
  await lab.page.reload();
  await expect(lab.editor).toHaveValue(titled("New"));
  await expect(lab.region("Tape")).toContainText("There are no topics yet.");
});

test("every edit that the scenario moves on from can be had back", async ({ lab }) => {
  for (const text of ["topic first", "topic second"]) {
    await edit(lab, text);
    await lab.press("+1 min");
    await expect(lab.editor).toHaveValue(FIRST_STORY);
  }
  await lab.page.reload();
  const panel = await lab.tab("Scenario");
  await lab.expectSound();
  for (const text of ["topic first", "topic second", "topic first"]) {
    await panel.getByRole("listitem").filter({ hasText: text }).getByRole("button").click();
    await expect(lab.editor).toHaveValue(text);
  }
});

test("a discarded edit comes back by Ctrl+Z, wherever the focus is, and by Undo", async ({ lab }) => {
  await edit(lab, "topic mine");
  for (const undo of [
    () => lab.page.keyboard.press("Control+z"),
    () => lab.editor.press("Control+z"),
    () => lab.press("+1 min", "Undo", "Undo"),
  ]) {
    await lab.press("Discard edits");
    await expect(lab.editor).toHaveValue(FIRST_STORY);
    await undo();
    await expect(lab.editor).toHaveValue("topic mine");
  }
});

test("Ctrl+Z works while the timeline has the focus, and is left to a field", async ({ lab }) => {
  const before = await lab.state();
  const timeline = lab.page.getByRole("slider", { name: "Timeline" });
  await timeline.press("End");
  await expect(lab.region("Damage")).toContainText("2 duplicated");
  await lab.command.press("Control+z");
  await expect(lab.region("Damage")).toContainText("2 duplicated");
  await timeline.press("Control+z");
  await expect.poll(() => lab.state()).toEqual(before);
});

test("a link, a file or an example joins the list only once it is changed", async ({ lab, site }) => {
  await lab.press("Next event", "Sandbox");
  await lab.openFile(titled("File"));
  await lab.page.goto(site + linkTo(titled("Link")));
  await expectText(lab, titled("Link"));
  await expect(lab.button("My scenarios")).toBeHidden();
  await lab.press("Produce");
  await lab.openFile(titled("File"));
  await expectText(lab, titled("File"));
  await lab.press("Produce", "Sandbox");
  await edit(lab, "topic unrun");
  await expectEntries(lab, ["Sandbox", "File", "Link"]);
});

test("a proof's counterexample does not take the place of the scenario that was proved", async ({ lab }) => {
  await lab.type('title "Mine"');
  await lab.press("Prove");
  await lab.dialog.getByRole("button", { name: /^Play/ }).first().click();
  await expect(lab.region("Guide").getByRole("heading")).not.toHaveText("Mine");
  await expectEntries(lab, ["Mine"]);
});

test("undo leads back into the entry that was left, and changes no other", async ({ lab }) => {
  await write(lab, titled("Mine"));
  await edit(lab, "topic unrun");
  await lab.press("Sandbox", "Undo");
  await expect(lab.editor).toHaveValue("topic unrun");
  await lab.press("Produce");
  await expectEntries(lab, ["Mine"]);
});

test("an entry shows its time, moment and edit, and opens with them and its history", async ({ lab }) => {
  await lab.page.clock.setFixedTime(new Date(2030, 4, 6, 7, 8));
  // The false clock cannot cancel a timer that the page set before it was there.
  await lab.page.reload();
  await write(lab, titled("Mine"));
  await lab.press("Produce", "Step back");
  const state = await lab.state();
  await edit(lab, `${titled("Mine")}topic unrun`);
  await lab.press("Sandbox", "My scenarios");
  await expect(rows(lab)).toContainText([
    /Mine\s*May 6, 2030, 7:08\sAM\s*It is at command 3 of 4: produce orders count=3\s*An edit .* has topic unrun/,
  ]);
  await inRow(lab, "Mine", "Open").click();
  await expect(lab.editor).toHaveValue(`${titled("Mine")}topic unrun`);
  expect(await lab.state()).toEqual(state);
  await lab.press("Undo");
  await expect(lab.region("Tape")).toContainText("end 4");
});

for (const [width, height, colorScheme] of [
  [1440, 900, "dark"],
  [390, 844, "light"],
] as const) {
  test.describe(`${width}x${height}`, () => {
    test.use({ viewport: { width, height }, colorScheme });

    test("an entry is renamed, saved, deleted and brought back", async ({ lab }) => {
      const name = "<b>Week</b> 3";
      await write(lab, titled("Mine"));
      await lab.expectSound();
      await lab.press("My scenarios", "Rename");
      await expect(lab.dialog.getByRole("textbox", { name: "Name" })).toBeFocused();
      await lab.expectSound();
      await lab.dialog.getByRole("textbox", { name: "Name" }).fill(name);
      await lab.page.keyboard.press("Enter");
      const file = await download(lab, inRow(lab, name, "Save"));
      expect(file).toEqual({ name: "b-week-b-3.lab", text: titled("Mine") });
      await lab.expectSound();
      await lab.press("Delete");
      await expect(rows(lab)).toContainText([`“${name}” is deleted.`]);
      await inRow(lab, name, "Undo").click();
      await lab.press("Close", "Produce");
      await lab.page.reload();
      await expectEntries(lab, [name]);
      await lab.press("Sandbox", "My scenarios", "Delete", "Close");
      await lab.page.reload();
      await expectText(lab, /^title "Sandbox"/);
      await expect(lab.button("My scenarios")).toBeHidden();
    });
  });
}

test("a rename or a deletion in one tab loses nothing in another", async ({ lab, context, site }) => {
  await write(lab, titled("Mine"));
  const other = await newTab(context, site);
  await other.press("My scenarios", "Rename");
  await other.dialog.getByRole("textbox", { name: "Name" }).fill("Renamed");
  await other.press("Rename");
  await expectEntries(lab, ["Renamed"]);
  await lab.press("Produce");
  await expect(rows(other)).toContainText([/Renamed.*command 4 of 4/]);
  await other.press("Delete", "Close");
  await expectEntries(lab, []);
  await lab.press("Produce");
  await expectEntries(other, ["Mine"]);
});

test("full storage is reported, drops no entry, and takes the work once there is room", async ({
  lab,
  context,
  site,
}) => {
  const banner = lab.page.getByRole("banner").first();
  await write(lab, `${titled("Large")}${"say hello\n".repeat(5)}`);
  await edit(lab, "# long\n".repeat(2000));
  await lab.press("Sandbox");
  await fillStorage(lab);
  await write(lab, titled("Late"));
  await expect(banner).toContainText("storage is full");
  await lab.expectSound();
  await edit(lab, "topic unrun");
  await lab.openFile(titled("File"));
  await expectText(lab, titled("File"));
  await lab.page.reload();
  await expect(banner).toContainText("storage is full");
  await lab.press("My scenarios");
  await expect(rows(lab)).toContainText([/Late.*will be lost when this tab closes/, /Large/]);
  await inRow(lab, "Large", "Delete").click();
  await expect(banner).not.toContainText("storage is full");
  await close(lab);
  await expectText(await newTab(context, site), "topic unrun");
});

test("on a phone the warning of full storage stays in view", async ({ lab }) => {
  await lab.page.setViewportSize({ width: 390, height: 844 });
  await fillStorage(lab);
  await lab.type("produce orders");
  await expect(lab.page.getByText("storage is full")).toBeInViewport({ ratio: 1 });
  await expect(lab.command).toBeInViewport();
});

test("Save writes the scenario on the screen, and says when that is an edit", async ({ lab, context, site }) => {
  await edit(lab, titled("Edit"));
  expect(await download(lab, lab.button("Save"))).toEqual({ name: "edit.lab", text: titled("Edit") });
  await expect(lab.page.getByText("The file has your edit")).toBeVisible();

  const other = await newTab(context, site + linkTo(titled("Link")));
  expect(await download(other, other.button("Save"))).toEqual({ name: "link.lab", text: titled("Link") });
  await other.openFile(`${titled("Typo")}prodce`);
  await expect(other.page.getByRole("alert")).toContainText("Did you mean produce?");
  expect(await download(other, other.button("Save"))).toEqual({ name: "link.lab", text: titled("Link") });
  await expect(other.page.getByText("It does not have the file that could not be opened.")).toBeVisible();
});

test("a file that is corrected in the editor does not replace the work that it was opened over", async ({ lab }) => {
  await write(lab, titled("Mine"));
  await edit(lab, "topic unrun");
  await lab.openFile(`${titled("Typo")}prodce`);
  await expect(lab.editor).toHaveValue(/prodce/);
  await write(lab, titled("Typo"));
  await expectEntries(lab, ["Typo", "Mine"]);
  await openEntry(lab, "Mine");
  await expect(lab.editor).toHaveValue("topic unrun");
});

test("a saved file opens at the moment at which it was saved", async ({ lab }) => {
  await lab.tab("Scenario");
  const scenario = await lab.editor.inputValue();
  for (const moves of [[], ["Next event", "Step"]]) {
    await lab.press(...moves);
    const state = await lab.state();
    const { text } = await download(lab, lab.button("Save"));
    await lab.press("Sandbox");
    await lab.openFile(`\ufeff${text.replaceAll("\n", "\r\n")}\r\n`);
    await expect(lab.editor).toHaveValue(scenario);
    await expect.poll(() => lab.state()).toEqual(state);
  }
});
