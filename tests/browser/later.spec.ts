// The engine's further parts: what works without them, and what happens while one is late or cannot be had.
import { readFileSync } from "node:fs";
import { Module } from "../../scripts/engine/binary.js";
import { button, CRASH, expect, type Host, hold, region, Site, stateOf, tag, test } from "./host.js";
import { FIRST_STORY, linkTo } from "./kept.js";
import { Lab } from "./lab.js";
import { buildFolder } from "./server.js";

const PART = "**/page_later.wasm";
const NEXT_PART = "**/page_next.wasm";
const BYTES = readFileSync(`dist/${buildFolder()}page_later.wasm`);
const LOADING = "This part of Replay Lab is loading.";
const FAILED = "could not be loaded, because a download failed";

/** Opens the page, and waits until it has asked for the part by itself. */
async function open({ page, site }: Host, fragment = ""): Promise<Lab> {
  await Promise.all([page.waitForRequest(PART), page.goto(`${site.origin}/lab/${fragment}`)]);
  return new Lab(page);
}

test("a story is drawn and played without the part", async ({ host, page }) => {
  await hold(page, PART);
  const lab = await open(host);
  await expect(lab.region("Guide")).toContainText("Part 1 of 3");
  await lab.press("Play");
  await expect(lab.region("Guide")).toContainText("Part 2 of 3");
  await lab.type("crash c1\nstart c1\nadvance 1m");
  await expect(lab.region("Damage")).toContainText("duplicated");
  await expect(page.getByText(LOADING)).toHaveCount(0);
});

test("the part is fetched once, and no notice shows after it has arrived", async ({ host, page }) => {
  const lab = await open(host);
  await lab.tab("Scenario");
  await expect(lab.editor).toBeVisible();
  const seen = await page.evaluateHandle(() => {
    const texts: string[] = [];
    const note = (changes: MutationRecord[]) =>
      texts.push(...changes.flatMap((change) => [...change.addedNodes].map((node) => node.textContent ?? "")));
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
    return texts;
  });
  await lab.press("Share", "Close", "Edit loop and group");
  await expect(lab.button("Apply")).toBeVisible();
  const drawn = (await seen.jsonValue()).join();
  expect(drawn).toContain("Apply");
  expect(drawn).not.toContain(LOADING);
  expect(host.site.requests.filter((path) => path.endsWith("page_later.wasm"))).toHaveLength(1);
});

for (const [opener, inside] of [
  ["Edit loop and group", "Apply"],
  ["Share", "Copy link"],
]) {
  test(`a click on ${opener} before the part arrives opens its dialog afterwards`, async ({ host, page }) => {
    const release = await hold(page, PART);
    const lab = await open(host);
    await lab.press(opener);
    await expect(lab.dialog).toContainText(LOADING);
    release();
    await expect(lab.button(inside)).toBeVisible();
    await lab.press("Close");
    await expect(lab.dialog).toHaveCount(0);
    await expect(lab.button(opener)).toBeFocused();
  });
}

test("a tab that is chosen before the part arrives is drawn, and a closed dialog stays so", async ({ host, page }) => {
  const release = await hold(page, PART);
  const lab = await open(host);
  await expect(await lab.tab("Scenario")).toContainText(LOADING);
  await lab.press("Share", "Close");
  await expect(lab.dialog).toHaveCount(0);
  release();
  await expect(lab.editor).toHaveValue(FIRST_STORY);
  await expect(lab.dialog).toHaveCount(0);
});

test("a link to the list of lessons waits for the part", async ({ host, page }) => {
  const release = await hold(page, PART);
  await open(host, "#lessons");
  await expect(page.getByText(LOADING)).toBeVisible();
  release();
  await expect(page.getByRole("heading", { name: "Lessons", exact: true })).toBeVisible();
});

const FAILURES = {
  "no answer": undefined,
  "an error page": { status: 404, contentType: "text/html", body: "Not found" },
  "half of the file": { contentType: "application/wasm", body: BYTES.subarray(0, BYTES.length >> 1) },
};
for (const [name, answer] of Object.entries(FAILURES)) {
  test(`after ${name} the page says so, loses nothing, and can try again`, async ({ host, page }) => {
    host.allowed = /Failed to load/;
    await page.route(PART, (route) => (answer ? route.fulfill(answer) : route.abort()));
    const lab = await open(host);
    await lab.type("produce orders key=mine");
    await expect(page.getByText(FAILED)).toHaveCount(0);
    await expect(await lab.tab("Scenario")).toContainText(FAILED);
    await lab.press("Share");
    await expect(lab.dialog).toContainText(FAILED);
    await lab.expectSound();
    await page.unrouteAll();
    await button(lab.dialog, "Try again").click();
    await expect(lab.button("Copy link")).toBeVisible();
    await lab.press("Close");
    await expect(lab.editor).toHaveValue(/produce orders key=mine/);
  });
}

test("the part may come from a server that does not know its type", async ({ host, page }) => {
  await page.route(PART, (route) => route.fulfill({ contentType: "application/octet-stream", body: BYTES }));
  const lab = await open(host);
  await lab.tab("Scenario");
  await expect(lab.editor).toBeVisible();
});

test("examples from another origin share the part, and wait for it", async ({ host, page }) => {
  const other = await Site.start();
  host.site.policy = `default-src 'self'; script-src ${other.origin} 'wasm-unsafe-eval'; connect-src ${other.origin}; img-src data:`;
  const release = await hold(page, PART);
  const head = `<script type="module" src="${other.origin}/lab/replay-lab.js"></script>`;
  await host.open(tag(CRASH, 'panels="details"').repeat(2), { head });
  const labs = await page.locator("replay-lab").all();
  for (const lab of labs) await lab.getByRole("tab", { name: "Scenario" }).click();
  await expect(page.getByText(LOADING)).toHaveCount(2);
  release();
  for (const lab of labs) await expect(lab.getByRole("textbox", { name: "Scenario text" })).toHaveValue(/crash c1/);
  expect(other.requests.filter((path) => path.endsWith("page_later.wasm"))).toHaveLength(1);
  other.close();
});

test("a panic in the part stops the page, and an example", async ({ host, page }) => {
  host.allowed = /unreachable/;
  const part = new Module(Buffer.from(BYTES));
  part.setNames(part.bodies().map(() => "panicking"));
  part.trap(/panicking/);
  await page.route(PART, (route) => route.fulfill({ contentType: "application/wasm", body: part.toBuffer() }));
  await open(host);
  await expect(page.getByRole("heading", { name: "Replay Lab has stopped" })).toBeVisible();

  const release = await hold(page, PART);
  const lab = await host.open(tag(CRASH));
  await expect(region(lab, "Tape")).toBeVisible();
  release();
  await expect(page.getByRole("note")).toContainText("has a bug or had no memory left");
});

test("a scenario that asks a question waits for the part, and so does Why?", async ({ host, page }) => {
  const release = await hold(page, PART);
  const lab = await open(host);
  await lab.type("prove billing\nexpect proof can-lose=no\nproduce orders key=mine");
  await expect(page.getByText(LOADING)).toBeVisible();
  await lab.press("Cancel");
  await lab.type("crash c1\nstart c1\nadvance 1m");
  await page
    .getByRole("button", { name: /^Why\? / })
    .first()
    .click();
  await expect(page.getByRole("tabpanel", { name: "Why?" })).toContainText(LOADING);
  release();
  await expect(page.getByRole("tabpanel", { name: "Why?" })).toContainText("The rule");
});

test("a line with one of the other tools waits for the part, and a reset does not", async ({ host, page }) => {
  const release = await hold(page, PART);
  const lab = await open(host);
  await lab.type("kafka-consumer-groups.sh --describe --group billing");
  await expect(lab.region("Console")).toContainText("CURRENT-OFFSET");
  await lab.type("kafka-topics.sh --describe | grep -c Leader | awk '{print $1 + 76, \"in all\"}'");
  await expect(page.getByText(LOADING)).toBeVisible();
  release();
  await expect(lab.region("Console")).toContainText("77 in all");
});

test("a link with a question opens once the part has arrived, after a failure too", async ({ host, page }) => {
  host.allowed = /Failed to load/;
  await page.route(PART, (route) => route.abort());
  const lab = await open(host, linkTo(`${CRASH}\nwhy billing\nproduce orders count=77`));
  await expect(page.getByText(FAILED)).toBeVisible();
  await page.unrouteAll();
  await expect(lab.region("Damage")).toContainText("77 pending");
});

test("a story plays without the next part, and the controls that are in it follow", async ({ host, page }) => {
  const release = await hold(page, NEXT_PART);
  await page.goto(`${host.site.origin}/lab/`);
  const lab = new Lab(page);
  await lab.press("Play");
  await expect(lab.region("Guide")).toContainText("Part 2 of 3");
  await expect(lab.region("Console")).toContainText(LOADING);
  await page.locator(".cell").first().click();
  await expect(lab.region("Tape")).toContainText(LOADING);
  release();
  await expect(lab.command).toBeVisible();
  await expect(lab.button("Open")).toBeVisible();
  await expect(lab.button("Hide details")).toBeVisible();
  await expect(page.getByText(LOADING)).toHaveCount(0);
});

for (const file of ["page_next.wasm", "page_shared.wasm", "en.next.js"]) {
  test(`a lesson's link says that ${file} has failed, and opens at a second try`, async ({ host, page }) => {
    host.allowed = /Failed to load/;
    await page.route(`**/${file}*`, (route) => route.abort());
    await page.goto(`${host.site.origin}/lab/#lesson=queue`);
    await expect(page.getByText(FAILED).filter({ visible: true })).toHaveCount(1);
    await page.unrouteAll();
    const lab = new Lab(page);
    await lab.press("Try again");
    await expect(lab.region("Lesson")).toContainText("How is Kafka different from a message queue?");
  });
}

test("without the next part an example plays, and a lesson and a script are told why not", async ({ host, page }) => {
  host.allowed = /Failed to load/;
  await page.route(NEXT_PART, (route) => route.abort());
  const example = await host.open(`${tag(CRASH)}<replay-lab lesson="queue"></replay-lab>`);
  await expect(region(example, "Tape")).toBeVisible();
  await page.locator("#after").scrollIntoViewIfNeeded();
  await expect(page.getByRole("note")).toContainText("could not be loaded");
  await expect(stateOf(example)).rejects.toThrow("could not be loaded");
  await page.unrouteAll();
  expect((await stateOf(example)).groups.billing.pending).toBe("e0..e3");
});
