import { readdirSync, readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, MAPS, test } from "./helpers.js";

/** How far the page reaches past the window, across and down. @param {import("@playwright/test").Page} page */
const overflow = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });

  test("the page is Korean, errors included, until it is switched", async ({ app, page }) => {
    await expect(page.getByRole("status", { name: "단계" })).toContainText("최단 경로는 17");
    await page.getByRole("textbox", { name: "지도" }).fill("LXX");
    await expect(app.errors).toContainText("정확히 2개");
    await app.button("English").click();
    await expect(app.errors).toContainText("exactly 2");
    await expect(page.locator("body")).not.toContainText(/(?!한국어|국어|어)[가-힣]/, {
      useInnerText: true,
    });
    await app.visit();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await expect(app.button("Play")).toBeVisible();
  });
});

test("both languages have the same labels, and the page uses them all", async ({ app }) => {
  /** @type {Record<string, string>[]} */
  const [english, korean] = await app.page.evaluate(async () => {
    const { wasm } = await import(new URL("engine.js", document.scripts[0].src).href);
    const all = async (/** @type {string} */ language) => ({
      ...(await wasm.labels(language)),
      ...(await wasm.toolLabels(language)),
    });
    return Promise.all([all("en"), all("ko")]);
  });
  const gaps = (/** @type {Record<string, string>} */ labels) =>
    Object.entries(labels).map(([key, label]) => [key, label.match(/{\w+}/g)?.sort()]);
  expect(gaps(korean)).toEqual(gaps(english));
  const source = readdirSync("www", { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(js|html)$/.test(name))
    .map((name) => readFileSync(`www/${name}`, "utf8"))
    .join();
  const own = Object.keys(english).filter((key) => key.startsWith("page."));
  expect(own.filter((key) => !source.includes(`"${key.slice(5)}"`))).toEqual([]);
});

test("the theme follows the browser until it is switched, on the canvas too", async ({
  app,
  page,
}) => {
  expect(await app.brightness(3, 1)).toBeGreaterThan(180);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => app.brightness(3, 1)).toBeLessThan(100);
  await app.button("Light or dark").click();
  await app.visit();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  expect(await app.brightness(3, 1)).toBeGreaterThan(180);
});

test("on a laptop everything fits, and a panel does not cover the map", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.button("Examples").click();
  await expect(page.locator("#panel")).toBeVisible();
  expect(await overflow(page)).toEqual([0, 0]);
  for (const part of [app.map, app.canvas, app.answer, app.button("Play")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  const [picture, panel] = [
    await app.canvas.boundingBox(),
    await page.locator("#panel").boundingBox(),
  ];
  expect((picture?.x ?? 0) + (picture?.width ?? 0)).toBeLessThanOrEqual(panel?.x ?? 0);
});

test.describe("on a phone", () => {
  test.use({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 3,
    hasTouch: true,
    isMobile: true,
  });

  test("the picture is sharp, and answers taps and pinches", async ({ app, page }) => {
    expect((await overflow(page))[0]).toBe(0);
    await expect(app.canvas).toHaveAttribute("width", "1170");
    const { x, y } = await app.point(1, 7);
    await page.touchscreen.tap(x, y);
    await expect(app.story).toContainText("it goes next");
    await expect(app.story).toBeInViewport({ ratio: 1 });
    await app.button("Let go of this cell").tap();
    const before = await app.view();
    const session = await page.context().newCDPSession(page);
    for (const apart of [20, 40, 60]) {
      const touchPoints = [-apart, apart].map((offset, id) => ({ x: x + offset, y, id }));
      await session.send("Input.dispatchTouchEvent", {
        type: apart === 20 ? "touchStart" : "touchMove",
        touchPoints,
      });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(async () => (await app.view()).scale).toBeCloseTo(3 * before.scale, 0);
    await app.button("Step forward").tap();
    await expect(app.step).toContainText("Removal 1");
    await app.button("Paste your own input ↓").tap();
    await expect(app.map).toBeFocused();
    await expect(app.map).toBeInViewport();
  });
});

test("full screen answers a clicker", async ({ app, page }) => {
  await app.button("Full screen").click();
  await expect(app.map).toBeHidden();
  await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(true);
  for (const key of ["PageDown", "PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  await expect(app.step).toContainText("Removal 2");
  await page.keyboard.press("f");
  await expect(app.map).toBeVisible();
});

test("the keyboard steps, picks cases, walks the cells and lists its keys", async ({
  app,
  page,
}) => {
  await app.paste(`LXL\n\n${MAPS.swans}`);
  for (const key of ["n", "End", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(app.step).toContainText("5 / 6");
  await page.keyboard.press("Home");
  await expect(app.step).toContainText("0 / 6");
  await app.canvas.focus();
  for (let times = 0; times < 4; times++) await page.keyboard.press("ArrowRight");
  await expect(page.locator("#cell")).toHaveText("Cell (0, 3)");
  await expect(app.story).toContainText("day 2");
  await page.keyboard.press("Space");
  await expect(app.step).toContainText("6 / 6");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("(row, column), from 0");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("with reduced motion a step is drawn finished", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.visit();
  await app.button("Step forward").click();
  await expect(app.step).toContainText("Removal 1");
  const stepped = await app.pixels();
  await app.seek(0);
  await app.seek(1);
  expect(await app.pixels()).toBe(stepped);
});

for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
  test(`axe finds nothing serious in the ${colorScheme} theme`, async ({ app, page }) => {
    const audit = async () => {
      const { violations } = await new AxeBuilder({ page }).analyze();
      const serious = violations.filter(
        ({ impact }) => impact === "serious" || impact === "critical",
      );
      expect(serious.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
    };
    await page.emulateMedia({ colorScheme });
    await audit();
    await app.enter("a title\n\n2\n3 4\n####\n#*@.\n####\n1 1\n*\n");
    await app.button("Draw").click();
    for (const tool of ["Examples", "Generate", "Share"]) {
      await app.button(tool).click();
      await expect(page.locator("#panel-title")).toHaveText(tool);
      await audit();
    }
    await app.button("Keys and help").click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await audit();
  });
}
