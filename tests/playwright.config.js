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
    // Fewer processes spend less on talking to each other. The second feature is Playwright's own, which the flag replaces.
    launchOptions: {
      ...LAUNCH,
      args: [...LAUNCH.args, "--in-process-gpu", "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface"],
    },
    locale: "en-GB",
    viewport: { width: 960, height: 600 },
    // Drawing motion without a GPU is slow, so only the tests of it ask for it.
    contextOptions: { reducedMotion: "reduce" },
    serviceWorkers: "block",
    actionTimeout: 15_000,
  },
});
