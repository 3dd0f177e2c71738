// Takes the README's picture from the release site. Run it with ./dev screenshot.
import { chromium } from "@playwright/test";
import { serveSite } from "../tests/browser/server.js";

const site = await serveSite();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
await page.goto(site.url);
await page.getByRole("button", { name: "Continue" }).click();
await page.getByText("Part 2 of").waitFor();
await page.getByRole("button", { name: "Continue" }).click();
// The first story, held in the middle of its second repeat.
await page.waitForFunction(() => {
  if (![...document.querySelectorAll(".shape.repeat")].some((shape) => shape.textContent?.includes("e5"))) return false;
  /** @type {HTMLElement} */ (document.querySelector(".play")).click();
  for (const animation of document.getAnimations()) {
    if (Number(animation.currentTime) > 200) {
      animation.finish();
    } else {
      animation.pause();
      animation.currentTime = 370;
    }
  }
  return true;
});
await page.mouse.move(0, 0);
await page.screenshot({ path: "docs/screenshot.png" });
await browser.close();
site.close();
