import { defineConfig } from "@playwright/test";
import { execSync } from "node:child_process";
import { resolve } from "node:path";

const chromium =
  process.env.CHROMIUM ??
  execSync("command -v chromium || command -v chromium-browser", { encoding: "utf8" }).trim();

export default defineConfig({
  testDir: "tests",
  outputDir: resolve(process.env.HD_BUILD ?? "../build", "web-tests"),
  reporter: "dot",
  forbidOnly: true,
  fullyParallel: true,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { launchOptions: { executablePath: chromium }, viewport: { width: 1280, height: 900 } },
});
