import { defineConfig } from "@playwright/test";
import { LAUNCH } from "../scripts/lib/chromium.js";

export default defineConfig({
  testDir: "browser",
  outputDir: "../target/test-results",
  fullyParallel: true,
  forbidOnly: true,
  // Much of a test is waiting, so three keep two cores busy.
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    launchOptions: LAUNCH,
    locale: "en-GB",
    viewport: { width: 960, height: 600 },
    // Drawing motion without a GPU is slow, so only the tests of it ask for it.
    contextOptions: { reducedMotion: "reduce" },
    serviceWorkers: "block",
    actionTimeout: 15_000,
  },
});
