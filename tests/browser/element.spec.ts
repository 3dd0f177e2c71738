// <replay-lab>, as a docs author sets it up.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { ReplayLabElement } from "../../public/types.js";
import { button, CRASH, expect, PLAIN, region, run, Site, shadeOf, stateOf, tag, test } from "./host.js";
import { Lab } from "./lab.js";

const STORY = readFileSync("public/examples/crash.lab", "utf8");

test("the script is at most 3 kB gzipped, and a server can import it", () => {
  expect(gzipSync(readFileSync("dist/replay-lab.js")).length).toBeLessThanOrEqual(3000);
  const program = 'await import("./dist/replay-lab.js"); console.log("imported")';
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", program], { encoding: "utf8" })).toBe(
    "imported\n",
  );
});

test("the engine is fetched once, when the first element comes near", async ({ host, page }) => {
  const lab = await host.open(`<div class="gap"></div>${tag(PLAIN)}${tag(CRASH)}`);
  await expect(lab.locator(".plain")).toHaveText(PLAIN);
  await page.waitForLoadState("networkidle");
  expect(host.site.requests.filter((path) => path.startsWith("/lab/"))).toEqual(["/lab/replay-lab.js"]);
  await page.locator("#after").scrollIntoViewIfNeeded();
  await expect(region(page.locator("replay-lab"), "Tape")).toHaveCount(2);
  await expect(region(lab, "Tape")).toContainText("end 3");
  expect(host.site.requests.filter((path) => path.endsWith("page_bg.wasm.xz"))).toHaveLength(1);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Replay Lab");
});

test("fenced blocks become examples, in each form that generators write", async ({ host, page }) => {
  const lines = PLAIN.split("\n").map((line) => `<span>${line}<br></span>`);
  await host.open(`<pre><button>Copy</button><code class="language-replay-lab">${PLAIN}</code></pre>
<pre class="language-replay-lab"><code>${PLAIN}</code></pre>
<div class="language-replay-lab"><pre class="language-replay-lab"><code>${lines.join("")}</code></pre></div>
<pre id="other"><code class="language-sh">${PLAIN}</code></pre>`);
  await expect(page.locator("replay-lab")).toHaveCount(3);
  for (const lab of await page.locator("replay-lab").all()) expect((await stateOf(lab)).logs["orders:0"].end).toBe(3);
  await expect(page.locator("main > #other")).toBeVisible();
});

test("a story plays from caption to caption, and starts over", async ({ host }) => {
  const lab = await host.open(tag(STORY));
  await expect(region(lab, "Guide")).toContainText("What if c1 crashes now?");
  await button(lab, "Play").click();
  await expect(region(lab, "Guide")).toContainText("c1 has crashed");
  await button(lab, "Play").click();
  await expect(region(lab, "Guide")).toContainText("$20 too much");
  await expect(region(lab, "Damage")).toContainText("2 duplicated");
  await button(lab, "Start again").click();
  await expect(region(lab, "Guide")).toContainText("Part 1 of 3");
  await expect(region(lab, "Damage")).toContainText("0 duplicated");
});

test("src names a file, saved in any way, and a change of it shows", async ({ host }) => {
  host.site.files["/crash.lab"] = `\ufeff${CRASH.replaceAll("\n", "\r\n")}`;
  host.site.files["/plain.lab"] = PLAIN;
  const lab = await host.open('<replay-lab src="crash.lab" at="end"></replay-lab>');
  expect((await stateOf(lab)).groups.billing).toMatchObject({ duplicated: "e0,e1", charged: 60 });
  await lab.evaluate((lab) => lab.setAttribute("src", "plain.lab"));
  await expect(region(lab, "Tape")).toContainText("end 3");
  expect((await stateOf(lab)).groups).toEqual({});
});

test("a lesson asks, plays and judges", async ({ host }) => {
  const lab = await host.open('<replay-lab lesson="crash"></replay-lab>');
  await expect(lab.getByRole("heading", { name: "What happens when a Kafka consumer crashes?" })).toBeVisible();
  await lab.getByRole("button", { name: "customers pay twice" }).click();
  await expect(region(lab, "Damage")).toContainText("2 duplicated");
});

test("panels and controls choose what shows", async ({ host, page }) => {
  const all = 'panels="guide damage tape consumers details console" controls="playback timeline jumps actions"';
  await host.open(tag(CRASH) + tag(CRASH, 'panels="tape" controls="none"') + tag(CRASH, all));
  const labs = await page.locator("replay-lab").all();
  const shown = [];
  for (const lab of labs) {
    await stateOf(lab);
    const regions = await lab.getByRole("region").evaluateAll((all) => all.map((one) => one.ariaLabel));
    const controls = [button(lab, "Play"), lab.getByLabel("Timeline"), button(lab, "+1 day"), button(lab, "Produce")];
    shown.push([regions.join(" "), ...(await Promise.all(controls.map((control) => control.isVisible())))]);
  }
  expect(shown).toEqual([
    ["Damage Tape Consumers Details Playback", true, true, false, true],
    ["Tape Playback", false, false, false, false],
    ["Guide Damage Tape Consumers Details Playback Console", true, true, true, true],
  ]);
});

test("without actions, a table offers no repair", async ({ host, page }) => {
  const text = CRASH.replace("each(charge)", "each(charge upsert)");
  await host.open(tag(text, 'panels="details" at="end"') + tag(text, 'panels="details" at="end" controls="none"'));
  for (const [index, count] of [1, 0].entries()) {
    const lab = page.locator("replay-lab").nth(index);
    await expect(lab.getByRole("list", { name: "Table" })).toBeAttached();
    await expect(lab.getByRole("group", { name: "Repairs" })).toHaveCount(count);
  }
});

test("the styles of what holds its place do not reach the playground", async ({ host, page }) => {
  const lab = await host.open(tag(CRASH, 'panels="consumers"') + tag(PLAIN));
  await expect(page.locator("replay-lab .cell.plain").first()).toHaveCSS("overflow-y", "visible");
  await button(lab, "Edit loop and group").click();
  expect((await lab.locator("li.frame").first().boundingBox())?.height).toBeLessThan(50);
});

test("it tells the host when its code cannot be fetched", async ({ host, page }) => {
  host.allowed = /Failed to (load|fetch)/;
  await page.route("**/widget.js", (route) => route.abort());
  await page.addInitScript(() =>
    document.addEventListener("replay-lab-error", (event) => {
      document.title = event.detail.message;
    }),
  );
  await host.open(tag(PLAIN));
  await expect(page).toHaveTitle(/could not be loaded/);
});

test("a dialog and a why work inside the element", async ({ host }) => {
  const lab = await host.open(tag(CRASH, 'at="end" panels="damage tape"'));
  await lab.locator(".cell").first().click();
  await button(lab, "Why?").click();
  await expect(lab.getByRole("tabpanel", { name: "Why?" })).toContainText("crashed");
  await button(lab, "More records, other keys").click();
  await lab.getByRole("dialog").locator("[type=submit]").click();
  await expect(lab.getByRole("dialog")).toBeHidden();
  expect((await stateOf(lab)).logs["orders:0"].end).toBeGreaterThan(4);
});

test("autoplay plays, but not for a reader who wants less motion", async ({ host, page }) => {
  const lab = await host.open(tag(STORY, "autoplay"));
  await expect(region(lab, "Guide")).toContainText("c1 has crashed");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.clock.install();
  await page.reload();
  await expect(region(lab, "Guide")).toContainText("Part 1 of 3");
  await page.clock.runFor(60_000);
  await expect(region(lab, "Guide")).toContainText("Part 1 of 3");
});

test("it follows the host's dark mode, unless told a theme, and takes its colours", async ({ host, page }) => {
  // The host's own switch outranks the system's.
  await page.emulateMedia({ colorScheme: "dark" });
  const css = `.night { color: oklch(0.9 0.02 250); background: #111 } .system { color-scheme: light dark }
replay-lab { --replay-lab-accent: rgb(120, 0, 90) }`;
  const lab = await host.open(tag(PLAIN) + tag(PLAIN, 'theme="dark"'), { css });
  const told = page.locator("replay-lab[theme]");
  expect([await shadeOf(lab), await shadeOf(told)]).toEqual(["light", "dark"]);
  await expect(button(lab, "Play")).toHaveCSS("background-color", "rgb(120, 0, 90)");
  for (const [mode, shade] of Object.entries({ night: "dark", day: "light", system: "dark" })) {
    await page.locator("html").evaluate((html, mode) => html.setAttribute("class", mode), mode);
    await expect.poll(() => shadeOf(lab)).toBe(shade);
  }
  await told.evaluate((lab) => lab.setAttribute("theme", "light"));
  expect(await shadeOf(told)).toBe("light");
  await page.emulateMedia({ colorScheme: "light" });
  await expect.poll(() => shadeOf(lab)).toBe("light");
});

test("a script runs commands, reads the state and hears events", async ({ host }) => {
  const lab = await host.open(`<div class="gap"></div>${tag(CRASH, 'at="end"')}`);
  const seen = await lab.evaluate(async (lab: ReplayLabElement) => {
    const heard: string[] = [];
    document.addEventListener("replay-lab-ready", () => heard.push("ready"));
    await lab.state();
    document.addEventListener("replay-lab-change", ({ detail }) => heard.push(`change ${detail.playing}`));
    // Not awaited one by one: a long run is still under way when the next call comes.
    const calls = [lab.run("produce orders count=300000"), lab.run("produce ordrs"), lab.run("produce orders")];
    const results = await Promise.all(calls.map((call) => call.then((state) => state.logs["orders:0"].end, String)));
    await lab.reset();
    return { heard: [...new Set(heard)].sort(), results, again: (await lab.state()).logs["orders:0"].end };
  });
  expect(seen).toEqual({
    heard: ["change false", "ready"],
    results: [300004, expect.stringMatching(/`ordrs`.*`orders`/), 300005],
    again: 4,
  });
});

test("a script plays and pauses", async ({ host }) => {
  const lab = await host.open(tag(CRASH));
  await lab.evaluate((lab: ReplayLabElement) => lab.play());
  await expect(button(lab, "Pause")).toBeVisible();
  await lab.evaluate((lab: ReplayLabElement) => lab.pause());
  await expect(button(lab, "Play")).toBeVisible();
});

test("Open in Replay Lab carries the present state", async ({ host, context }) => {
  const lab = await host.open(tag(CRASH, 'at="end"'));
  await run(lab, "produce orders count=7");
  const link = lab.getByRole("link", { name: "Open in Replay Lab" });
  await expect(link).toHaveAttribute("href", await lab.evaluate((lab: ReplayLabElement) => lab.link()));
  const [opened] = await Promise.all([context.waitForEvent("page"), link.click()]);
  await expect(new Lab(opened).region("Tape")).toContainText("end 11");
  await expect(new Lab(opened).region("Damage")).toContainText("2 duplicated");
});

test("it works from another origin", async ({ host }) => {
  const other = await Site.start();
  host.site.policy = `default-src 'self'; script-src ${other.origin} 'wasm-unsafe-eval'; connect-src ${other.origin}; img-src data:`;
  const head = `<script type="module" src="${other.origin}/lab/replay-lab.js"></script>`;
  const lab = await host.open('<replay-lab lesson="crash"></replay-lab>', { head });
  await expect(region(lab, "Tape")).toContainText("position 5");
  await expect(lab.locator(".embedded")).toHaveCSS("border-radius", "10px");
  expect(await lab.getByRole("link", { name: "Open in" }).getAttribute("href")).toContain(
    `${other.origin}/lab/#lesson=crash`,
  );
  other.close();
});

test("where the policy forbids WebAssembly, it says so, with the text and a link", async ({ host, page }) => {
  host.site.policy = "default-src 'self'; img-src data:";
  host.allowed = /WebAssembly/;
  const lab = await host.open(tag(`title "Ünï"\n${CRASH}`));
  await expect(lab.getByRole("note")).toContainText("content security policy forbids WebAssembly");
  await expect(lab.locator(".fallback pre")).toContainText("crash c1 after charge of=e1");
  const link = await lab.getByRole("link", { name: "Open in Replay Lab" }).getAttribute("href");
  host.site.policy = new Site().policy;
  await page.goto(link ?? "");
  await expect(page.getByRole("heading", { name: "Ünï" })).toBeVisible();
  await expect(new Lab(page).region("Damage")).toContainText("2 duplicated");
});

for (const [name, html, message] of [
  ["a mistyped command", tag("topic orders\nprodce &lt;img src=x&gt;"), /Line 2: .*prodce.*produce/],
  ["a topic that is not there", tag("topic orders\n\nproduce ordrs"), /Line 3: .*ordrs.*orders/],
  ["a wrong name after the opening", tag(`${CRASH}\nstop c2`), /Line 9: .*c2.*c1/],
  ["a failing expect after the opening", tag(`${CRASH}\nexpect group billing lost=e1`), /Line 9: .*lost=e1.*lost=none/],
  ["a flaw in the other position", tag(`switch T a=orders b=ordrs\n${PLAIN}\nproduce $T`), /Line 4: .*ordrs.*T=b/],
  ["a mistyped option", tag(`#| panel: tape\n${PLAIN}`), /no option panel.*panels/],
  ["a file that the host answers with its front page", tag("", 'src="/?crash.lab"'), /crash\.lab was not found/],
  ["no text", tag(""), /no commands/],
  ["a missing file", tag("", 'src="gone.lab"'), /gone\.lab.*404/],
  ["an unknown lesson", tag("", 'lesson="crush"'), /crush.*404/],
  ["an unknown panel", tag(PLAIN, 'panels="tap"'), /panels cannot have tap.*tape/],
  ["a bad place", tag(PLAIN, 'at="soon"'), /soon.*not a place/],
] as const) {
  test(`${name} shows its error in place, and spares its neighbour`, async ({ host, page }) => {
    host.allowed = /status of 404/;
    const lab = await host.open(`<div class="gap"></div>${html}${tag(PLAIN)}`);
    const [heard, thrown] = await lab.evaluate((lab: ReplayLabElement) =>
      Promise.all([
        new Promise((resolve) => lab.addEventListener("replay-lab-error", ({ detail }) => resolve(detail.message))),
        lab.state().catch((error) => error.message),
      ]),
    );
    expect(heard).toBe(thrown);
    await expect(lab.getByRole("note")).toContainText(message);
    await expect(lab.locator("img")).toHaveCount(0);
    expect((await stateOf(page.locator("replay-lab").last())).logs["orders:0"].end).toBe(3);
  });
}
