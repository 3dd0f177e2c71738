// The slow checks of `./dev delivery`: real docs tools, the packages, and Firefox.
import { defineConfig } from "@playwright/test";
import browser from "../../playwright.config.js";

export default defineConfig({ ...browser, testDir: ".", outputDir: "../../test-results" });
