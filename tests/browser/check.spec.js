// "Check my answer", "Check my prints", mistakes beside the right run, and traps.

import { AxeBuilder } from "@axe-core/playwright";
import { expect, MAPS, test } from "./helpers.js";

/** @import { Playground } from "./helpers.js" */

/** Its answers are 2 and IMPOSSIBLE; a person who moves first gets out of the second in 4. */
const FIRES = "2\n4 3\n####\n#*@.\n####\n5 4\n###*#\n###.#\n#@...\n#####\n";
const OTHER_MAP = `Case #1: POSSIBLE\n${MAPS.reduce.slice(10).replace("#.###\n", "#.#.#\n")}`;

/** Opens a tab of the panel on `input`. @param {Playground} app @param {string} input */
async function open(app, input, tab = "Answer") {
  await app.enter(input);
  await app.button("Check my answer").click();
  const panel = app.page.locator("#panel");
  await panel.getByRole("button", { name: tab, exact: true }).click();
  return { panel, box: panel.getByRole("textbox"), second: app.page.locator(".second canvas") };
}

/** The cells that are outlined. @param {Playground} app */
const marks = (app) =>
  app.page.evaluate(async () => [
    ...((await import(new URL("state.js", document.scripts[0].src).href)).state.marks ?? []),
  ]);

/** @param {import("@playwright/test").Locator} canvas */
const picture = (canvas) =>
  canvas.evaluate((/** @type {HTMLCanvasElement} */ it) => it.toDataURL());

test("each case gets a verdict, and the mistake plays from where it parts", async ({ app }) => {
  await app.page.emulateMedia({ reducedMotion: "reduce" });
  const { panel, box, second } = await open(app, FIRES);
  await box.fill("2 \r\nIMPOSSIBLE\r\n");
  await expect(panel.getByRole("status")).toHaveText("Right: 2 of 2 cases.");

  await box.fill("2\n4\n");
  await expect(panel.getByRole("listitem")).toHaveText([
    'Case 2 Got "4"; expected "IMPOSSIBLE".',
    "Case 1 Right.",
  ]);
  await expect(panel).toContainText("consistent with: The person moves first");
  await expect(app.answer).toHaveText("IMPOSSIBLE");
  await app.button("Play it beside the right run").click();
  await expect(panel).toContainText("They part here: Second 2");
  await expect(app.step).toContainText("4 / 4");
  await expect.poll(() => marks(app)).toEqual([13]);

  // The mistaken run goes on after the right one has ended.
  await app.settled();
  const parted = await picture(second);
  await panel.getByRole("slider").fill("3");
  await expect.poll(() => picture(second)).not.toBe(parted);
  await app.seek(2);
  await expect(panel.getByRole("slider")).toHaveValue("1");
  const { violations } = await new AxeBuilder({ page: app.page }).include("#panel").analyze();
  expect(violations).toEqual([]);

  await box.fill("<b>7</b>\n");
  await expect(panel).toContainText('Got "<b>7</b>"');
  await expect(panel).toContainText("No known mistake gives this output.");
  await expect(second).toHaveCount(0);
});

test("a wrong map is marked, and passes when any valid one will do", async ({ app }) => {
  const { panel, box, second } = await open(app, MAPS.reduce);
  await box.fill(OTHER_MAP);
  await expect(panel).toContainText("Valid, but not the procedure's map");
  await expect(second).toBeVisible();
  await expect.poll(() => marks(app)).toEqual([20, 27, 28, 31, 36, 50]);

  await panel.getByRole("switch").check();
  await expect(panel.getByRole("status")).toHaveText("Right: 1 of 1 case.");
  await expect(second).toHaveCount(0);
  expect(await marks(app)).toEqual([]);

  await app.enter(MAPS.swans);
  await expect(panel).toContainText('expected "2"');
  await expect(panel.getByRole("switch")).toBeHidden();
  await app.enter("1 3\nLLL\n");
  await expect(panel.getByRole("status")).toContainText("exactly 2 'L'");
  await expect(box).toHaveValue(OTHER_MAP);
});

test("prints take the page to their first wrong step and cell, and show both", async ({ app }) => {
  const { panel, box } = await open(app, MAPS.swans, "Prints");
  await box.fill("day 0\nL.XXX..XXX.L\nday 1\nL..XX..XX..L\n");
  await expect(panel).toContainText("Day 1, at (0, 4): yours has 'X', and the right run has '.'");
  await expect(app.step).toContainText("2 / 6");
  await expect(panel.locator("mark")).toHaveText(["X", "."]);
  expect(await marks(app)).toEqual([4]);

  await panel.getByLabel("It holds").selectOption({ label: "Melt days" });
  await expect(panel).toContainText("No whole grid");
  await box.fill("1 1 2 3 2 1 1 2 3 2 1 1");
  await expect(panel).toContainText("The table agrees");
  await panel.getByLabel("Counted from").selectOption("0");
  await expect(panel.locator("mark")).toHaveText(["1", "0"]);
  await expect(app.step).toContainText("0 / 6");
  const { violations } = await new AxeBuilder({ page: app.page }).include("#panel").analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual(
    [],
  );
});

test("a trap loads from the gallery, and its mistake plays by itself", async ({ app }) => {
  await app.button("Examples").click();
  await app.page.getByRole("button", { name: /^The person moves first/ }).click();
  await expect(app.map).toHaveValue("1\n3 3\n##*\n#@.\n###\n");
  await app.button("Close").click();

  const { panel, second } = await open(app, MAPS.swans, "Mistakes");
  const card = (/** @type {string} */ hasText) => panel.locator(".mistake", { hasText });
  await expect(card("Half the ice").getByRole("button")).toHaveText(["Load its trap"]);
  await card("one cell a day").getByRole("button", { name: "Play" }).click();
  await expect(card("one cell a day")).toContainText("Day 5: prints 5");
  await expect(panel.getByRole("slider")).toHaveValue("5");

  await card("L is not").getByRole("button", { name: "Load its trap" }).click();
  await expect(app.map).toHaveValue("1 3\nLXL\n");
  await expect(card("L is not")).toContainText("Never ends");
  await app.button("Close").click();
  await expect(second).toHaveCount(0);
});

test("a paste while the panel is open is the program's output, and a kept cell is told", async ({
  app,
}) => {
  const { panel, box } = await open(app, MAPS.swans, "Prints");
  await expect(box).toBeFocused();
  const { x, y } = await app.point(0, 3);
  await app.page.mouse.click(x, y);
  await expect(app.story).toBeVisible();
  await expect(app.story).toContainText("day 2");
  await app.paste("1 1 2 3 2 1 1 2 3 2 1 1");
  await expect(panel).toContainText("looks like a table");
  await expect(app.map).toHaveValue(MAPS.swans);
  await app.button("Let go of this cell").click();
  await expect(app.story).toBeHidden();
});
