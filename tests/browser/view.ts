// Most tests are of the whole playground, so their user has chosen All controls on an earlier visit.
import { type BrowserContext, test as base } from "@playwright/test";

/** The choice is stored in the site's own pages alone, and never over one that the test has made. */
export async function chooseAllControls(context: BrowserContext): Promise<void> {
  await context.addInitScript(() => {
    if (!/lab\/(index\.html)?$|offline\.html$/.test(location.pathname)) return;
    localStorage["replay-lab.v2.view"] ??= "all-controls playground\nall-controls lessons\n";
  });
}

export const test = base.extend<{ isNewcomer: boolean }>({
  isNewcomer: [false, { option: true }],
  context: async ({ context, isNewcomer }, use) => {
    if (!isNewcomer) await chooseAllControls(context);
    await use(context);
  },
});
