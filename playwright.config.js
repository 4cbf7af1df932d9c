// The browser tests drive the built site in `dist/` with the Chromium on PATH.

import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const port = Number(process.env.GRIDLAPSE_PORT ?? 8137);
const executablePath = execSync("command -v chromium || command -v chromium-browser")
  .toString()
  .trim();

export default defineConfig({
  testDir: "tests/browser",
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    locale: "en-US",
    viewport: { width: 1366, height: 768 },
    permissions: ["clipboard-read", "clipboard-write"],
    // Each test is a first visit, and would download the whole site again to keep it.
    serviceWorkers: "block",
    launchOptions: { executablePath },
  },
  webServer: { command: `node tests/browser/server.js dist ${port}`, port },
});
