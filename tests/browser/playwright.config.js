import { execSync } from "node:child_process";

import { defineConfig } from "@playwright/test";

export default defineConfig({
  // These only catch a hang. Two tests and their workers share two cores.
  timeout: 420_000,
  expect: { timeout: 150_000 },
  workers: 2,
  fullyParallel: true,
  reporter: "list",
  use: {
    actionTimeout: 150_000,
    viewport: { width: 1440, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath: process.env.CHROMIUM ?? execSync("command -v chromium-headless-shell").toString().trim() },
  },
});
