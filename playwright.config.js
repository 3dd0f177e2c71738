import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/browser",
  // Stories play at reading pace, and a busy machine may be much slower than that.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: process.env.CHROMIUM || undefined },
  },
});
