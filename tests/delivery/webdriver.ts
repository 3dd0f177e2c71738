// Firefox and WebKit, each driven through its own driver by the WebDriver protocol.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { listen } from "../browser/server.js";

/** A driver that is starting, and what to ask it for. */
type Launch = (port: string) => Promise<{ processes: ChildProcess[]; capabilities: object }>;

export const launchFirefox: Launch = async (port) => ({
  processes: [spawn("geckodriver", ["--port", port, "--websocket-port", "0"], { stdio: "ignore" })],
  capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
});

/** WebKitGTK has no headless mode, so it gets a display of its own. */
export const launchWebKit: Launch = async (port) => {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1600x1200x24"]);
  const [display] = await once(screen.stdout, "data");
  const env = { ...process.env, DISPLAY: `:${Number(display)}`, GDK_BACKEND: "x11" };
  return {
    processes: [screen, spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" })],
    capabilities: {},
  };
};

async function call(method: string, url: string, body?: object) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${value.error}: ${value.message}`);
  return value;
}

/** One window. Each `root` is an expression for a document or a shadow root. */
export class Driven {
  readonly #session: string;

  constructor(session: string) {
    this.#session = session;
  }

  send(path: string, body?: object): Promise<unknown> {
    return call(body ? "POST" : "GET", this.#session + path, body);
  }

  async visit(url: string): Promise<void> {
    // An address that differs only in its fragment would not load the page again.
    await this.send("/url", { url: "about:blank" });
    await this.send("/url", { url });
  }

  evaluate(expression: string): Promise<unknown> {
    return this.send("/execute/sync", { script: `return ${expression}`, args: [] });
  }

  async expectText(root: string, selector: string, text: string): Promise<void> {
    const read = () => this.evaluate(`${root}?.querySelector("${selector}")?.textContent ?? ""`);
    await expect.poll(read, { intervals: [200] }).toContain(text);
  }

  /** Clicks the first match that shows and has this text, with the pointer, once there is one. */
  async click(root: string, selector: string, text = ""): Promise<void> {
    const isWanted = `(at) => at.checkVisibility() && at.textContent.includes(${JSON.stringify(text)})`;
    await expect(async () => {
      const found = await this.evaluate(`[...${root}.querySelectorAll("${selector}")].find(${isWanted})`);
      expect(found, `${selector} with the text "${text}"`).not.toBeNull();
      await this.send(`/element/${Object.values(found as object)[0]}/click`, {});
    }).toPass({ intervals: [200], timeout: 30_000 });
  }
}

/** Opens a browser for as long as `use` takes. */
export async function drive(launch: Launch, use: (driven: Driven) => Promise<void>): Promise<void> {
  const { origin, close } = await listen(() => {});
  close();
  const { processes, capabilities } = await launch(new URL(origin).port);
  try {
    await expect(() => call("GET", `${origin}/status`)).toPass({ intervals: [100], timeout: 30_000 });
    const { sessionId } = await call("POST", `${origin}/session`, { capabilities: { alwaysMatch: capabilities } });
    const session = `${origin}/session/${sessionId}`;
    try {
      const driven = new Driven(session);
      await driven.send("/window/rect", { width: 1440, height: 1000 });
      await use(driven);
    } finally {
      await call("DELETE", session);
    }
  } finally {
    for (const child of processes.reverse()) child.kill();
  }
}
