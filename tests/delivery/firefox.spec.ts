// A smoke test in Firefox, which geckodriver drives by the WebDriver protocol.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { CRASH, Site, tag } from "../browser/host.js";
import { listen } from "../browser/server.js";

type Send = (path: string, body?: object) => Promise<unknown>;

class Firefox {
  readonly send: Send;

  constructor(send: Send) {
    this.send = send;
  }

  evaluate(expression: string): Promise<unknown> {
    return this.send("/execute/sync", { script: `return ${expression}`, args: [] });
  }

  /** `root` is an expression for a document or a shadow root. */
  async expectText(root: string, selector: string, text: string): Promise<void> {
    await expect.poll(() => this.evaluate(`${root}.querySelector("${selector}")?.textContent ?? ""`)).toContain(text);
  }

  async click(root: string, selector: string): Promise<void> {
    const [id] = Object.values((await this.evaluate(`${root}.querySelector("${selector}")`)) as object);
    await this.send(`/element/${id}/click`, {});
  }
}

const test = base.extend<{ site: Site }, { firefox: Firefox }>({
  site: async ({ browserName: _ }, use) => {
    const site = await Site.start();
    await use(site);
    site.close();
  },
  firefox: [
    async ({ browserName: _ }, use) => {
      const { origin, close } = await listen(() => {});
      close();
      const driver = spawn("geckodriver", ["--port", new URL(origin).port, "--websocket-port", "0"]);
      driver.stderr.resume();
      await once(driver.stdout, "data");
      const headers = { "Content-Type": "application/json" };
      const call = async (method: string, path: string, body?: object) => {
        const response = await fetch(`${origin}/session${path}`, { method, headers, body: JSON.stringify(body) });
        const { value } = await response.json();
        if (!response.ok) throw new Error(`${path}: ${value.message}`);
        return value;
      };
      try {
        const alwaysMatch = { "moz:firefoxOptions": { args: ["-headless", "--width=1440", "--height=1000"] } };
        const { sessionId } = await call("POST", "", { capabilities: { alwaysMatch } });
        await use(new Firefox((path, body) => call(body ? "POST" : "GET", `/${sessionId}${path}`, body)));
        await call("DELETE", `/${sessionId}`);
      } finally {
        driver.kill();
      }
    },
    { scope: "worker", timeout: 120_000 },
  ],
});

test.describe.configure({ mode: "default" });

for (const name of ["the page", "the offline copy"]) {
  test(`${name} plays its first story`, async ({ firefox, site }) => {
    const url = name === "the page" ? `${site.origin}/lab/` : pathToFileURL("dist/replay-lab-offline.html").href;
    await firefox.send("/url", { url });
    for (const part of [1, 2]) {
      await firefox.expectText("document", ".guide", `Part ${part} of 3`);
      await firefox.click("document", ".guide .primary");
    }
    await firefox.expectText("document", ".damage", "2 duplicated");
  });
}

test("an element plays, is styled, follows the theme and answers a script", async ({ firefox, site }) => {
  site.write(tag(CRASH), { css: ".night { color: #eee }" });
  await firefox.send("/url", { url: site.origin });
  const lab = 'document.querySelector("replay-lab")';
  const root = `${lab}.shadowRoot`;
  await firefox.expectText(root, ".tapes", "end 4");
  await firefox.click(root, ".play");
  await firefox.expectText(root, ".damage", "2 duplicated");
  expect(await firefox.evaluate(`${lab}.run("produce orders").then((state) => state.logs["orders:0"].end)`)).toBe(5);
  const ground = () => firefox.evaluate(`getComputedStyle(${root}.querySelector(".embedded")).backgroundColor`);
  expect(await ground()).toBe("rgb(255, 255, 255)");
  await firefox.evaluate('document.body.className = "night"');
  await expect.poll(ground).toBe("rgb(25, 31, 41)");
});
