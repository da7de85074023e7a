import { defineConfig } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

/** The system's own browser, or the one that the variable names. */
const installed = (variable: string, ...names: string[]): string | undefined =>
  process.env[variable] ?? spawnSync("which", names, { encoding: "utf8" }).stdout.split("\n")[0];

export default defineConfig({
  testDir: "tests",
  outputDir: resolve(process.env.HD_BUILD ?? "../build", "web-tests"),
  reporter: "dot",
  forbidOnly: true,
  fullyParallel: true,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { viewport: { width: 1280, height: 900 } },
  projects: [
    {
      name: "chromium",
      use: {
        launchOptions: { executablePath: installed("CHROMIUM", "chromium", "chromium-browser") },
      },
    },
    {
      name: "firefox",
      grep: /@main/,
      use: {
        browserName: "firefox",
        // This drives a stock Firefox, where the default needs Playwright's own build of it.
        channel: "moz-firefox",
        launchOptions: { executablePath: installed("FIREFOX", "firefox-esr", "firefox") },
      },
    },
  ],
});
