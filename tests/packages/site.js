// Serves an unpacked site archive from a plain file server, and steps through a map in it:
// `node site.js FOLDER`.

import { chromium } from "@playwright/test";
import config from "../../playwright.config.js";
import { Playground } from "../browser/helpers.js";
import { startHost } from "../browser/host.js";
import { expectWorking } from "../browser/hosted.js";

const host = await startHost();
const browser = await chromium.launch(config.use.launchOptions);
try {
  host.upload(process.argv[2], "unpacked");
  const page = await browser.newPage({ locale: "en-US" });
  await new Playground(page).visit(`${host.origin}/unpacked/`);
  await expectWorking(page);
  console.log("It solves a map and steps through it.");
} finally {
  await browser.close();
  host.close();
}
