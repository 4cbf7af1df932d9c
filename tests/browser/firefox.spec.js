// Paste and step in the Firefox on PATH. Playwright drives only its own build of Firefox reliably,
// so this one is driven by Puppeteer, over WebDriver BiDi.

import { execSync } from "node:child_process";
import puppeteer from "puppeteer-core";
import { expect, MAPS, test } from "./helpers.js";

const executablePath = execSync("command -v firefox-esr || command -v firefox || true")
  .toString()
  .trim();

/** Presses Control with `key`. */
async function chord(page, key) {
  const modifier = process.platform === "darwin" ? "Meta" : "Control";
  await page.keyboard.down(modifier);
  await page.keyboard.press(key);
  await page.keyboard.up(modifier);
}

test("paste and step work in Firefox", async ({ baseURL }) => {
  test.skip(!executablePath && !process.env.CI, "Firefox is not on PATH");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 1366, height: 768 },
    extraPrefsFirefox: { "intl.accept_languages": "en-US" },
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    const named = (role, name) =>
      page.waitForSelector(`::-p-aria([name="${name}"][role="${role}"])`);
    const shows = async (name) => (await named("status", name)).evaluate((it) => it.textContent);
    const pixels = () => page.$eval("canvas", (canvas) => canvas.toDataURL());
    await page.goto(baseURL);
    await expect.poll(() => shows("Step")).toMatch(/^0 \//);

    for (const [puzzle, answer, last] of [
      ["fire", "2", 4],
      ["swans", "2", 6],
      ["reduce", "POSSIBLE", 5],
    ]) {
      await (await named("textbox", "Map")).click();
      await page.evaluate((text) => navigator.clipboard.writeText(text), MAPS[puzzle]);
      await chord(page, "a");
      await chord(page, "v");
      await expect.poll(() => shows("Step")).toMatch(new RegExp(`^0 / ${last} `));
      await expect.poll(() => shows("Answer")).toBe(answer);

      const before = await pixels();
      await (await named("button", "Step forward")).click();
      await expect.poll(() => shows("Step")).toMatch(/^1 \//);
      await expect.poll(pixels).not.toBe(before);
      await page.screenshot({ path: test.info().outputPath(`${puzzle}.png`) });
      await (await named("button", "Step back")).click();
      await expect.poll(() => shows("Step")).toMatch(/^0 \//);
    }
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
