// The page as a user meets it. Every test fails on a console error or a request to another host.
import { type BrowserContext, expect, type Locator, type Page } from "@playwright/test";
import axe from "axe-core";
import { serveSite } from "./server.js";
import { test as base, chooseAllControls } from "./view.js";

export class Lab {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Clicks buttons one after another. */
  async press(...names: string[]): Promise<void> {
    for (const name of names) await this.button(name).click();
  }

  async choose(key: string, value: string): Promise<void> {
    await this.page.getByRole("combobox", { name: key, exact: true }).selectOption(value);
  }

  /** Unfolds a section of the open form, and makes choices. */
  async set(section: string, choices: Record<string, string>): Promise<void> {
    await this.dialog.locator("summary").getByText(section, { exact: true }).click();
    for (const [key, value] of Object.entries(choices)) await this.choose(key, value);
  }

  /** Waits for playback to pause by itself. */
  async watch(): Promise<void> {
    await expect(this.button("Pause")).toBeVisible();
    await expect(this.button("Play")).toBeVisible();
  }

  async type(line: string): Promise<void> {
    await this.command.fill(line);
    await this.command.press("Enter");
  }

  async openFile(text: string | Buffer, button = "Open"): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press(button);
    await (await chooser).setFiles({ name: "mine.lab", mimeType: "text/plain", buffer: Buffer.from(text) });
  }

  async reloadWithoutStorage(): Promise<void> {
    await this.page.addInitScript(() => {
      for (const store of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, store, {
          get() {
            throw new DOMException("denied", "SecurityError");
          },
        });
      }
    });
    await this.page.reload();
  }

  async tab(name: string): Promise<Locator> {
    await this.page.getByRole("tab", { name }).click();
    return this.page.getByRole("tabpanel", { name });
  }

  region(name: string): Locator {
    return this.page.getByRole("region", { name, exact: true });
  }

  get command(): Locator {
    return this.page.getByRole("textbox", { name: "Command" });
  }

  get editor(): Locator {
    return this.page.getByRole("textbox", { name: "Scenario text" });
  }

  /** All that can be pressed or typed in, and is drawn. */
  get controls(): Locator {
    return this.page.locator("button, a, input, select, textarea, summary").filter({ visible: true });
  }

  get dialog(): Locator {
    return this.page.getByRole("dialog");
  }

  /** All that the page says of the world. */
  async state(): Promise<string[]> {
    await expect(this.region("Tape")).toContainText("log start");
    const parts = [this.region("Damage"), this.region("Tape"), this.region("Consumers"), this.page.locator(".clock")];
    return Promise.all(parts.map((part) => part.ariaSnapshot()));
  }

  /** Every control is 44 px each way, with any reach that it has beyond its box. Words in a text are excused. */
  async expectLargeTargets(): Promise<void> {
    const small = await this.controls.evaluateAll((controls) =>
      controls.flatMap((control) => {
        if (control.matches(".term, .prose a, .segment-caption button, label input")) return [];
        const { width, height } = control.getBoundingClientRect();
        const reach = Number.parseFloat(getComputedStyle(control, "::after").height) || 0;
        return width < 43.5 || Math.max(height, reach) < 43.5
          ? [`${width}x${height} ${control.outerHTML.slice(0, 90)}`]
          : [];
      }),
    );
    expect(small).toEqual([]);
  }

  /** No WCAG A or AA violation, no sideways scroll but of a lane or a tool's output, printed or pasted, and no text under 12 px. */
  async expectSound(): Promise<void> {
    // The picture is judged at rest. What is fading in has too little contrast.
    const wasStill = await this.page.evaluate(() => matchMedia("(prefers-reduced-motion: reduce)").matches);
    await this.page.emulateMedia({ reducedMotion: "reduce" });
    await this.page.waitForFunction(() => document.getAnimations().length === 0);
    await this.page.evaluate(axe.source);
    const found = await this.page.evaluate(async () => {
      const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];
      const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({ runOnly });
      const all = [...document.querySelectorAll("body *")];
      const scrolls = (at: Element) =>
        at.scrollWidth > at.clientWidth && /auto|scroll/.test(getComputedStyle(at).overflowX);
      return {
        violations: violations.flatMap(({ id, nodes }) =>
          nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
        ),
        overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
        scrolling: all
          .filter((at) => scrolls(at) && !at.matches(".lane-scroll, .scrollback, .printed, .paste"))
          .map((at) => at.className),
        small: all.filter((at) => Number.parseFloat(getComputedStyle(at).fontSize) < 12).map((at) => at.className),
      };
    });
    expect(found).toEqual({ violations: [], overflow: 0, scrolling: [], small: [] });
    if (!wasStill) await this.page.emulateMedia({ reducedMotion: "no-preference" });
  }
}

/** A list that grows with each fault. */
function faultsOf(context: BrowserContext, site: string): string[] {
  const faults: string[] = [];
  context.on("console", (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("request", (request) => request.url().startsWith(site) || faults.push(request.url()));
  return faults;
}

export const test = base.extend<{ lab: Lab; stranger: Lab }, { site: string }>({
  site: [
    async ({ browserName: _ }, use) => {
      const { url, close } = await serveSite();
      await use(url);
      close();
    },
    { scope: "worker" },
  ],
  lab: async ({ context, page, site }, use) => {
    const faults = faultsOf(context, site);
    await page.goto(site);
    await expect(page.getByRole("heading", { name: "What happens when a Kafka consumer crashes?" })).toBeVisible();
    // The prompt is not in the first picture, nor in the engine's first part.
    await page.locator(".prompt").waitFor({ state: "attached" });
    await use(new Lab(page));
    expect(faults).toEqual([]);
  },
  // A blank page in a browser that shares no storage with `lab`.
  stranger: async ({ browser, viewport, site }, use) => {
    const context = await browser.newContext({ viewport });
    await chooseAllControls(context);
    const faults = faultsOf(context, site);
    await use(new Lab(await context.newPage()));
    await context.close();
    expect(faults).toEqual([]);
  },
});

export { expect };
