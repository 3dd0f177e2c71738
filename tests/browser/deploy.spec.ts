// Caches, deploys and downloads that fail.
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { FIRST_FILE, FURTHER_FILES } from "../../public/engine-files.js";
import { button, expect, PLAIN, region, tag, test } from "./host.js";
import { linkTo, titled } from "./kept.js";
import { buildFolder } from "./server.js";

const BUILD = buildFolder();
const SPLIT_VERSION = readFileSync("dev", "utf8").match(/^SPLIT_VERSION=(.+)/m)?.[1];
const FAILED = /Failed to (load|fetch)|preload/;

/** A copy of the site as it is before its files are given their version. */
function unversioned(folder: string): string {
  cpSync("dist", folder, { recursive: true });
  cpSync(`${folder}/${BUILD}`, folder, { recursive: true });
  rmSync(`${folder}/builds`, { recursive: true });
  for (const entry of ["index.html", "replay-lab.js"]) {
    const text = readFileSync(`${folder}/${entry}`, "utf8");
    writeFileSync(`${folder}/${entry}`, text.replaceAll(`./${BUILD}`, "").replace(/\?build=\w+/, ""));
  }
  return folder;
}

test("the page and the element take all that must match from one build's folder", async ({ host, page }) => {
  await page.goto(`${host.site.origin}/lab/index.html`);
  await expect(page.getByRole("region", { name: "Tape" })).toBeVisible();
  // A browser with no window does not ask for the icon by itself.
  await page.locator("link[rel=icon]").evaluate(async ({ href }: HTMLLinkElement) => (await fetch(href)).text());
  await expect(region(await host.open(tag(PLAIN)), "Tape")).toBeVisible();
  const outside = host.site.requests.filter((path) => path.startsWith("/lab/") && !path.startsWith(`/lab/${BUILD}`));
  expect(new Set(outside)).toEqual(
    new Set(["index.html", "icon.svg", "loader.js", "replay-lab.js"].map((name) => `/lab/${name}`)),
  );
});

test("a change to any of those files gives the folder another name", () => {
  const files = ["", "page.js", FIRST_FILE, ...FURTHER_FILES, "page.css", "locales/en.js", "embed/widget.js"];
  const names = files.map((file, index) => {
    const site = unversioned(test.info().outputPath(`site-${index}`));
    if (file) writeFileSync(`${site}/${file}`, " ", { flag: "a" });
    execFileSync("node", ["scripts/version-files.js", site]);
    return `builds/${readdirSync(`${site}/builds`)}/`;
  });
  expect(names[0]).toBe(BUILD);
  expect(new Set(names).size).toBe(names.length);
});

for (const file of ["start.js", "page.js", "page_bg.wasm.xz", "page.css", "locales/en.js"]) {
  test(`the page says that ${file} failed to download, and a second try opens the link`, async ({ host, page }) => {
    host.allowed = FAILED;
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto(`${host.site.origin}/lab/${linkTo(titled("Mine"))}`);
    await expect(page.getByRole("alert")).toContainText("because a download failed");
    await expect(page.getByRole("alert")).not.toContainText("needs WebAssembly");
    await page.unrouteAll();
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(page.getByRole("heading", { name: "Mine" })).toBeVisible();
  });
}

test("a page that was cached before a deploy offers to try again, and then works", async ({ host, page }) => {
  host.allowed = /Failed to (load|fetch)|preload|Refused to apply/;
  const old = readFileSync("dist/index.html", "utf8").replaceAll(BUILD.split("/")[1], "0123456789ab");
  await page.route("**/lab/", (route) => route.fulfill({ body: old, contentType: "text/html" }), { times: 1 });
  await page.goto(`${host.site.origin}/lab/`);
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("region", { name: "Tape" })).toBeVisible();
});

test("where no script arrives, the page and the iframe say what to do", async ({ host, page }) => {
  host.allowed = FAILED;
  await page.route("**/*.js*", (route) => route.abort());
  for (const name of ["index.html", "embed.html"]) {
    await page.goto(`${host.site.origin}/lab/${name}`);
    const advice = page.getByText("a download has failed: reload the page to try again");
    await expect(advice).toBeHidden();
    await advice.evaluate((paragraph) => paragraph.getAnimations()[0].finish());
    await expect(advice).toBeVisible();
  }
});

test("only a page that forbids WebAssembly is told that it needs it", async ({ host, page }) => {
  host.allowed = /WebAssembly/;
  host.site.policy = "default-src 'self'; img-src 'self' data:";
  await page.goto(`${host.site.origin}/lab/`);
  await expect(page.getByRole("alert")).toContainText("It needs WebAssembly");
});

for (const file of ["widget.js", "page_bg.wasm.xz"]) {
  test(`the element says that ${file} failed to download, and offers to try again`, async ({ host, page }) => {
    host.allowed = FAILED;
    await page.route(`**/${file}*`, (route) => route.abort());
    const lab = await host.open(tag(PLAIN));
    await expect(lab.getByText(/could not be loaded, because (a|the) download/)).toBeVisible();
    await page.unrouteAll();
    await button(lab, "Reload the page to try again").click();
    await expect(region(lab, "Tape")).toBeVisible();
  });
}

for (const file of ["widget.js", "en.js", "page.js", "page_bg.wasm.xz"]) {
  test(`after a failed download of ${file}, a later example tries again`, async ({ host, page }) => {
    host.allowed = FAILED;
    await page.route(`**/${file}*`, (route) => route.abort());
    const first = await host.open(`${tag(PLAIN)}<div class="gap"></div>${tag(PLAIN)}`);
    await expect(first.getByText(/could not be loaded/)).toBeVisible();
    await page.unrouteAll();
    await page.locator("#after").scrollIntoViewIfNeeded();
    await expect(region(page.locator("replay-lab").last(), "Tape")).toBeVisible();
  });
}

test("the offline copy leaves out the script that `trunk serve` adds", () => {
  const site = unversioned(test.info().outputPath("site"));
  renameSync(`${site}/replay-lab-offline.html`, `${site}/clean.html`);
  const page = readFileSync(`${site}/index.html`, "utf8");
  writeFileSync(`${site}/index.html`, page.replace("</body>", '<script>new WebSocket("reload")</script></body>'));
  execFileSync("node", ["scripts/offline.js", site]);
  const copy = readFileSync(`${site}/replay-lab-offline.html`, "utf8");
  expect(copy).toContain(`id="${FIRST_FILE}"`);
  expect(copy.includes("WebSocket")).toBe(false);
});

test("`./dev serve` builds outside dist/", () => {
  // Stand-ins that pass for any version, and print what they are asked to do.
  const cache = test.info().outputPath("cache");
  mkdirSync(`${cache}/replay-lab/bin`, { recursive: true });
  for (const tool of ["trunk", "wasm-bindgen"]) {
    const path = `${cache}/replay-lab/bin/${tool}`;
    writeFileSync(path, '#!/bin/sh\nif [ "$1" = --version ]; then cat dev Cargo.lock; else echo "$@"; fi || true\n');
    chmodSync(path, 0o755);
  }
  writeFileSync(`${cache}/replay-lab/.crates.toml`, `"wasm_split_cli_support ${SPLIT_VERSION} (stand-in)" = []`);
  const output = execFileSync("./dev", ["serve"], { env: { ...process.env, XDG_CACHE_HOME: cache }, encoding: "utf8" });
  expect(output).toMatch(/^serve .*--dist target\//m);
});
