// A reader of the made-up language, who knows the controls by their English names and notes every fault in sight.
import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { expect } from "../host.js";
import { label } from "./locale.js";
import { faultOf } from "./stray.js";
import { gather, type Shown } from "./texts.js";

type Role = Parameters<Page["getByRole"]>[0];

export class Reader {
  readonly page: Page;
  readonly faults = new Set<string>();
  readonly #seen = new Set<string>();

  constructor(page: Page) {
    this.page = page;
  }

  find(role: Role, name: string): Locator {
    return this.page.getByRole(role, { name: label(name) }).first();
  }

  get dialog(): Locator {
    return this.page.getByRole("dialog");
  }

  /** Reads the page as it is now, or else a picture. */
  async glance(svg?: string): Promise<void> {
    for (const shown of JSON.parse(await this.page.evaluate(gather, svg)) as Shown[]) {
      const key = JSON.stringify(shown);
      if (this.#seen.has(key)) continue;
      this.#seen.add(key);
      const fault = faultOf(shown);
      if (fault) this.faults.add(fault);
    }
  }

  /** Reads the page once no work is under way, and once an element that matches `selector` has come. */
  async look(selector = ".replay-lab"): Promise<void> {
    await expect(this.page.locator(selector).first()).toBeAttached();
    await expect(this.page.locator("[aria-busy], .working")).toHaveCount(0);
    await this.glance();
  }

  async click(target: Locator): Promise<void> {
    await target.click();
    await this.look();
  }

  async press(...names: string[]): Promise<void> {
    for (const name of names) await this.click(this.find("button", name));
  }

  /** Clicks each element that matches. */
  async clickEach(selector: string): Promise<void> {
    for (const target of await this.page.locator(selector).all()) await this.click(target);
  }

  async tab(name: string): Promise<void> {
    await this.click(this.find("tab", name));
  }

  async everyTab(): Promise<void> {
    await this.clickEach("[role=tab]");
  }

  async choose(name: string, option: string | { index: number }): Promise<void> {
    await this.find("combobox", name).selectOption(option);
    await this.look();
  }

  /** Chooses each of a menu's options in turn. */
  async everyOption(menu: Locator, then = async () => {}): Promise<void> {
    const count = await menu.locator("option").count();
    for (let index = 0; index < count && index < (await menu.locator("option").count()); index++) {
      await menu.selectOption({ index });
      await this.look();
      await then();
    }
  }

  async closeDialog(): Promise<void> {
    await this.dialog.locator("> header button").click();
    await expect(this.dialog).toHaveCount(0);
  }

  /** Sends lines to the console, and does not wait for them. */
  async send(lines: string): Promise<void> {
    await this.find("textbox", "Command").fill(lines);
    await this.find("textbox", "Command").press("Enter");
  }

  async type(...commands: string[]): Promise<void> {
    for (const lines of commands) {
      await this.send(lines);
      await this.look();
    }
  }

  /** Opens a file, and reads the page once `selector` matches. */
  async openFile(contents: string | Buffer, selector: string, button = "Open"): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await this.find("button", button).click();
    await (await chooser).setFiles({ name: "mine.lab", mimeType: "text/plain", buffer: Buffer.from(contents) });
    await this.look(selector);
  }

  async visit(fragment: string, selector: string): Promise<void> {
    await this.page.evaluate(
      (fragment) =>
        new Promise((resolve) => {
          addEventListener("hashchange", () => resolve(undefined), { once: true });
          location.assign(`#${fragment}`);
        }),
      fragment,
    );
    await this.look(selector);
  }

  /** Presses the lesson's main button through playback and captions, until `selector` matches. */
  async hurry(selector: string): Promise<void> {
    await expect(async () => {
      await this.glance();
      // In one go, or the end could come between the look and the click.
      const hasEnded = await this.page.evaluate((selector) => {
        if (document.querySelector(selector)) return true;
        document.querySelector<HTMLElement>(".lesson .main button")?.click();
        return false;
      }, selector);
      expect(hasEnded).toBe(true);
    }).toPass({ intervals: [50], timeout: 30_000 });
    await this.look();
  }

  async readSavedPicture(): Promise<void> {
    const saved = this.page.waitForEvent("download");
    await this.press("Save SVG");
    await this.glance(readFileSync(await (await saved).path(), "utf8"));
  }
}
