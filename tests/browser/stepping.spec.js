import { expect, hall, MAPS, test } from "./helpers.js";

test("opens on the statement's map, with one control to each name", async ({ app, page }) => {
  await expect(app.map).toHaveValue(MAPS.reduce);
  await expect(app.answer).toHaveText("POSSIBLE");
  await expect(app.step).toContainText("the shortest path is 17");
  for (const name of ["Play", "Step forward", "Step back"]) {
    await expect(page.getByRole("button", { name })).toHaveCount(1);
  }
  for (const name of ["Map", "Timeline", "Answer", "Step"]) {
    await expect(page.getByLabel(name)).toHaveCount(1);
  }
});

test("reduce: a wall goes, comes back, and the path shortens at the end", async ({ app }) => {
  const start = await app.pixels();
  const wall = await app.brightness(1, 7);
  await app.button("Step forward").click();
  await expect(app.step).toContainText("Removal 1: the wall at (1, 7) goes");
  await expect.poll(() => app.brightness(1, 7)).toBeGreaterThan(wall + 20);
  await app.button("Step back").click();
  await expect(app.step).toContainText("No wall removed yet");
  expect(await app.pixels()).toBe(start);
  await app.seek(5);
  await expect(app.step).toContainText("falls from 17 to 15");
  const [red, , blue] = await app.colour(2, 10);
  const [unusedRed, , unusedBlue] = await app.colour(2, 2);
  expect(blue - red).toBeGreaterThan(unusedBlue - unusedRed);
});

test("reduce: jumps between the removals that shorten the path", async ({ app }) => {
  await app.enter(MAPS.reduce.replace("15", "12"));
  await app.button("Next removal that shortens the path").click();
  await expect(app.step).toContainText("from 17 to 15");
  await app.button("Last").click();
  await expect(app.step).toContainText("No inner wall is left");
  await app.button("Previous removal that shortens the path").click();
  await expect(app.step).toContainText("from 13 to 11");
  await app.button("First").click();
  await expect(app.step).toContainText("No wall removed yet");
});

test("fire: spreads, then the person moves and escapes", async ({ app }) => {
  await app.paste(MAPS.fire);
  await expect(app.answer).toHaveText("2");
  const start = await app.pixels();
  await app.button("Step forward").click();
  await expect(app.step).toContainText("Second 1: the fire spreads to 1 cell");
  await app.button("Step forward").click();
  await expect(app.step).toContainText("Second 1: the person can reach 1 new cell");
  const [red, , blue] = await app.colour(1, 2);
  expect(red).toBeGreaterThan(blue + 60);
  await app.seek(4);
  await expect(app.step).toContainText("escapes");
  await app.button("Step back").click();
  await expect(app.step).toContainText("Second 2: the fire spreads");
  await app.seek(0);
  expect(await app.pixels()).toBe(start);
});

test("swans: swim, the ice melts, and each reach has its colour", async ({ app }) => {
  await app.paste(MAPS.swans);
  await expect(app.answer).toHaveText("2");
  const ice = await app.colour(0, 2);
  await app.button("Step forward").click();
  await expect(app.step).toContainText("Day 0: swan 1 swims");
  await app.seek(2);
  await expect(app.step).toContainText("4 cells of ice melt");
  expect(await app.colour(0, 2)).not.toEqual(ice);
  const [first, second] = [await app.colour(0, 1), await app.colour(0, 10)];
  expect(Math.hypot(...first.map((part, at) => part - second[at]))).toBeGreaterThan(30);
  await app.seek(6);
  await expect(app.step).toContainText("The swans meet on day 2");
  await app.button("Step back").click();
  await expect(app.step).toContainText("their waters join");
});

test("plays, pauses, and at full speed reaches the end of a long run", async ({ app, page }) => {
  await app.enter(hall(600));
  await app.button("Play").click();
  await expect(app.step).not.toContainText(/^0 \//);
  await app.button("Pause").click();
  await app.settled();
  const paused = await app.timeline.inputValue();
  await page.waitForTimeout(300);
  await expect(app.step).toContainText(`${paused} / 600`);
  await page.getByRole("slider", { name: "Speed" }).fill("100");
  await expect(page.locator("#rate")).toHaveText("200 steps/s");
  await app.button("Play").click();
  await expect(app.step).toContainText("escapes");
  await expect(app.button("Play")).toBeVisible();
});

test("in fast play a lagging path says so, and on pause it is exact", async ({ app, page }) => {
  // One corridor of two million cells: no machine searches it within a frame.
  const [side, wall] = [2001, "#".repeat(1998)];
  const bends = [`#${wall}.#`, `#.${wall}#`];
  const rows = Array.from({ length: side }, (_, row) =>
    row % 2 ? `#${".".repeat(side - 2)}#` : bends[(row / 2 + 1) % 2],
  );
  rows[0] = rows[side - 1] = "#".repeat(side);
  rows[1] = rows[1].replace(".", "S");
  rows[side - 2] = rows[side - 2].replace(".", "F");
  await app.enter(`1\n${side} ${side} 1\n${rows.join("\n")}\n`);
  await app.button("Play").click();
  await expect(app.step).toContainText("is an earlier one");
  await app.button("Pause").click();
  await expect(app.step).toContainText(/the shortest path (stays|falls)/);
  await expect(page.locator("#stage")).not.toHaveClass(/lagging/);
});

test("zooms about the pointer, pans and fits", async ({ app, page }) => {
  const [fitted, start] = [await app.view(), await app.pixels()];
  const before = await app.point(3, 6);
  await app.hover(3, 6);
  await page.mouse.wheel(0, -200);
  await expect.poll(async () => (await app.view()).scale).toBeGreaterThan(fitted.scale);
  expect(Math.abs((await app.point(3, 6)).x - before.x)).toBeLessThan(2);
  await page.mouse.down();
  await page.mouse.move(before.x + 50, before.y);
  await page.mouse.up();
  expect(Math.abs((await app.point(3, 6)).x - before.x - 50)).toBeLessThan(3);
  await app.button("Zoom out").click();
  await expect.poll(() => app.pixels()).not.toBe(start);
  await app.button("Fit").click();
  await expect.poll(() => app.pixels()).toBe(start);
});

test("follow keeps the action in view", async ({ app, page }) => {
  await app.enter(`1 900\nL${"X".repeat(898)}L\n`);
  await page.getByRole("switch", { name: "Follow" }).check();
  await app.seek(100);
  await app.settled();
  const early = await app.view();
  await app.button("Last").click();
  await expect.poll(async () => (await app.view()).left).not.toBe(early.left);
  const { x } = await app.point(0, 450);
  const box = await app.canvas.boundingBox();
  expect(early.scale).toBeGreaterThan(4);
  expect(Math.abs(x - (box?.x ?? 0) - (box?.width ?? 0) / 2)).toBeLessThan(30);
});
