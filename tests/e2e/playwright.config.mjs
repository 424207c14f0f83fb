import { defineConfig } from "@playwright/test";

export default defineConfig({
  testMatch: "*.spec.mjs",
  outputDir: "../../target/e2e",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  forbidOnly: true,
  // A test that needs its second try is still reported, as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: "list",
  use: {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
    locale: "en-GB",
    actionTimeout: 10_000,
    launchOptions: { executablePath: process.env.CHROMIUM || undefined },
  },
});
