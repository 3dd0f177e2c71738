// The slow checks of `./dev delivery`: real docs tools, the packages, Firefox and WebKit.
import { defineConfig } from "@playwright/test";
import browser from "../../playwright.config.js";

export default defineConfig({ ...browser, testDir: ".", outputDir: "../../test-results" });
