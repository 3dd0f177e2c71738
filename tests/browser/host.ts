// Someone else's site, with Replay Lab in it. Every test fails on a console error that it has not allowed.
import { expect, type Locator, type Page } from "@playwright/test";
import sirv from "sirv";
import type { ReplayLabElement, State } from "../../public/types.js";
import { listen, STRICT } from "./server.js";
import { test as base } from "./view.js";

export const SCRIPT = '<script type="module" blocking="render" src="/lab/replay-lab.js"></script>';
export const PLAIN = "topic orders\nproduce orders count=3";
export const CRASH = `topic orders
group billing topic=orders auto.offset.reset=earliest loop="poll each(charge) commit"
produce orders count=4
start c1 group=billing
crash c1 after charge of=e1
advance 10s
start c1
advance 1m`;
/** It plays for longer than any test lasts. */
export const ENDLESS = `topic orders
group billing topic=orders auto.offset.reset=earliest loop="poll each(charge) commit"
start c1 group=billing
${"produce orders\nadvance 5s\ncrash c1\nadvance 1m\nstart c1\n".repeat(300)}`;

export const tag = (text: string, attributes = ""): string =>
  `<replay-lab ${attributes}><pre>${text}</pre></replay-lab>`;

/** Serves `files`, and dist/ under /lab/. */
export class Site {
  origin = "";
  close = (): void => {};
  policy = STRICT;
  files: Record<string, string> = {};
  requests: string[] = [];

  static async start(): Promise<Site> {
    const site = new Site();
    const dist = sirv("dist", { dev: true });
    const server = await listen((request, response) => {
      const path = new URL(request.url ?? "", site.origin).pathname;
      site.requests.push(path);
      response.setHeader("Content-Security-Policy", site.policy).setHeader("Access-Control-Allow-Origin", "*");
      if (path.startsWith("/lab/")) {
        request.url = path.slice("/lab".length);
        return dist(request, response);
      }
      const type = path.endsWith(".css") ? "css" : path === "/" ? "html" : "plain";
      response.writeHead(path in site.files ? 200 : 404, { "Content-Type": `text/${type}; charset=utf-8` });
      response.end(site.files[path]);
    });
    return Object.assign(site, server);
  }

  /** Makes the front page: a 600 px column. */
  write(body: string, { head = SCRIPT, css = "" } = {}): void {
    this.files["/host.css"] = `main { max-width: 600px; margin: auto } .gap { height: 4000px } ${css}`;
    this.files["/"] = `<!doctype html><html lang="en"><title>Host</title><link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width"><link rel="stylesheet" href="/host.css">${head}
<main><h1 id="replay-lab">Replay Lab</h1>${body}<p id="after">After</p></main>`;
  }
}

export class Host {
  readonly page: Page;
  readonly site: Site;
  /** Console errors that the test brings about on purpose. */
  allowed?: RegExp;

  constructor(page: Page, site: Site) {
    this.page = page;
    this.site = site;
  }

  /** Opens a page with this body, and returns its first element. */
  async open(...page: Parameters<Site["write"]>): Promise<Locator> {
    this.site.write(...page);
    await this.page.goto(this.site.origin);
    return this.page.locator("replay-lab").first();
  }
}

/** Keeps these files from the page until the function that it returns is called. */
export async function hold(page: Page, files: string): Promise<() => void> {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(files, (route) => released.then(() => route.fallback()));
  return release;
}

export const stateOf = (lab: Locator): Promise<State> => lab.evaluate((lab: ReplayLabElement) => lab.state());
export const run = (lab: Locator, lines: string): Promise<State> =>
  lab.evaluate((lab: ReplayLabElement, lines) => lab.run(lines), lines);
export const button = (lab: Locator, name: string): Locator => lab.getByRole("button", { name, exact: true });
export const region = (lab: Locator, name: string): Locator => lab.getByRole("region", { name, exact: true });

/** How light the element's ground is drawn. */
export async function shadeOf(lab: Locator): Promise<"light" | "dark"> {
  const colour = await lab.locator(".embedded").evaluate((stage) => getComputedStyle(stage).backgroundColor);
  return Number(colour.match(/\d+/)?.[0]) > 128 ? "light" : "dark";
}

export const test = base.extend<{ host: Host }>({
  host: async ({ context, page }, use) => {
    const host = new Host(page, await Site.start());
    const faults = [] as string[];
    context.on("console", (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(error.error().message));
    await use(host);
    const unexpected = faults.filter((fault) => !host.allowed?.test(fault));
    host.site.close();
    expect(unexpected).toEqual([]);
  },
});

export { expect };
