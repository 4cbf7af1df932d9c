// Tests whose `host` is a static host of their own, with service workers allowed.

import { test as base } from "@playwright/test";
import { expect, MAPS, Playground } from "./helpers.js";
import { startHost } from "./host.js";

export const test = base.extend({
  serviceWorkers: "allow",
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.close();
  },
});

/** Does the page's main job, and opens a tool, whose code and style are fetched only now. */
export async function expectWorking(page) {
  const app = new Playground(page);
  await app.enter(MAPS.swans);
  await expect(app.answer).toHaveText("2");
  await app.button("Step forward").click();
  await expect(app.step).toContainText(/^1 \//);
  await app.button("Share").click();
  await expect(page.locator("#panel")).toBeVisible();
}

/** Takes the host away, and the HTTP cache too, which could otherwise stand in for it. */
export async function unplug(host, page) {
  host.drops = () => true;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.clearBrowserCache");
}
