// A story's words, and taking things out again, with no typing of commands.
import { CRASH } from "./host.js";
import { expect, type Lab, test } from "./lab.js";

async function textOf(lab: Lab): Promise<string> {
  await lab.tab("Scenario");
  return lab.editor.inputValue();
}

test("a caption is added in the middle of a run, edited and removed, and the title is set", async ({ lab, page }) => {
  await lab.openFile(CRASH);
  await expect(lab.region("Damage")).toContainText("2 duplicated");
  await lab.press("Step back", "Step back", "Step back");
  const moment = await lab.state();

  await lab.press("Add a caption");
  const field = lab.dialog.getByRole("textbox", { name: "Caption" });
  await expect(field).toBeFocused();
  await expect(lab.dialog.getByRole("button", { name: "Save" })).toBeDisabled();
  await page.keyboard.type('It\'s "here" <b>$5</b> # now');
  await lab.expectSound();
  await lab.dialog.getByRole("button", { name: "Save" }).click();
  await expect(lab.region("Guide")).toContainText('It\'s "here" <b>$5</b> # now');

  await lab.press("Set the title");
  await lab.dialog.getByRole("textbox", { name: "Title" }).fill("Our outage");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Our outage" })).toBeVisible();

  await lab.press("Edit the caption");
  await field.fill("Look at\nthe commit.");
  await lab.dialog.getByRole("button", { name: "Save" }).click();
  await page.reload();
  await expect(lab.region("Guide")).toContainText("Look at the commit.");
  expect(await lab.state()).toEqual(moment);

  await lab.press("Edit the caption", "Remove the caption");
  await expect(lab.button("Add a caption")).toBeVisible();
  expect(await textOf(lab)).not.toContain("say");
  await lab.press("Undo", "Continue");
  expect(await textOf(lab)).toContain('say "Look at the commit."');
  await expect(lab.region("Damage")).toContainText("2 duplicated");
  await expect(lab.button("Play")).toBeVisible();
});

test("a group and a topic are taken out, after a look at what goes with them", async ({ lab }) => {
  const text = `topic audit\n${CRASH}\n`;
  await lab.openFile(text);
  await lab.press("Edit loop and group", "Remove this group");
  await expect(lab.dialog).toContainText("These 4 lines are removed");
  await expect(lab.dialog).toContainText("crash c1 after charge of=e1");
  await lab.expectSound();
  await lab.press("Close");
  expect(await textOf(lab)).toBe(text);

  await lab.press("Edit loop and group", "Remove this group", "Remove");
  await expect(lab.region("Damage")).toContainText("No group reads these records");
  await lab.press("Settings of orders", "Remove this topic", "Remove");
  await expect(lab.region("Tape")).not.toContainText("orders");
  expect(await textOf(lab)).toBe("topic audit\nadvance 10s\nadvance 1m\n");
  await lab.press("Undo", "Undo");
  await expect(lab.region("Damage")).toContainText("2 duplicated");
});
