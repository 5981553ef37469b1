import { defineConfig } from "@playwright/test";
import { QUICK } from "./tests/rig/chromium.ts";

export default defineConfig({
  testDir: "tests",
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  // Tests wait for events, so these limits only bound a failure. They allow for a busy machine.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    // Fourteen hours ahead, so that a day taken in UTC by mistake is mostly the wrong one.
    timezoneId: "Pacific/Kiritimati",
    actionTimeout: 30_000,
    launchOptions: QUICK,
  },
});
