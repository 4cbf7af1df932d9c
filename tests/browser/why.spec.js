import { expect, frozenLake, MAPS, test } from "./helpers.js";

test("a wall says which rule keeps it, and the reason is drawn", async ({ app }) => {
  await app.hover(0, 3);
  await expect(app.story).toContainText("rule 1");
  const side = await app.colour(1, 3);
  await app.hover(1, 4);
  await expect(app.story).toContainText("rule 3");
  expect(await app.colour(1, 3)).not.toEqual(side);
  await app.hover(1, 7);
  await expect(app.story).toContainText("it goes next");
});

test("a click keeps a cell's story, which jumps to its step", async ({ app, page }) => {
  const { x, y } = await app.point(2, 10);
  await page.mouse.click(x, y);
  await app.hover(0, 12);
  await expect(page.locator("#cell")).toHaveText("Cell (0, 12)");
  await page.locator("#cell").hover();
  await app.story.getByRole("button", { name: "Show" }).click();
  await expect(app.step).toContainText("Removal 5");
  await expect(app.story).toContainText("went at removal 5");
});

test("fire says why a move is refused, and swans name the last ice", async ({ app, page }) => {
  await app.enter("1\n5 3\n##.##\n#@.*#\n#####\n");
  await app.hover(1, 2);
  await expect(app.story).toContainText("both arrive at second 1");
  await expect(page.locator("#reason")).toContainText("1 second sooner");
  await app.enter("LXXXL");
  await app.hover(0, 2);
  await expect(app.story).toContainText("the last ice that kept them apart");
});

test("an impossible D has its reason, and the nearest that works is a click away", async ({
  app,
  page,
}) => {
  await app.enter(MAPS.reduce.replace("15", "14"));
  await expect(app.answer).toHaveText("IMPOSSIBLE");
  await expect(page.locator("#reason")).toContainText("wrong parity");
  await app.button("Use D = 13").click();
  await expect(app.answer).toHaveText("POSSIBLE");
  await expect(app.map).toHaveValue(/6 13 13/);
});

test("the search plays after a removal, and can be scrubbed or switched off", async ({
  app,
  page,
}) => {
  const caption = page.locator("#layer-caption");
  const layers = page.getByRole("switch", { name: "BFS after each removal" });
  await app.button("Play").click();
  await expect(caption).toContainText("BFS layer");
  await expect(app.step).toContainText("Removal");
  await app.seek(0);
  await page.getByRole("slider", { name: "BFS layer" }).fill("2");
  await expect(caption).toContainText("at distance 2 from S");
  await expect(page.locator("#frontier")).toHaveText("Frontier: 1 cell");
  const [frontier, unseen] = [await app.colour(1, 3), await app.colour(4, 11)];
  expect(frontier[0]).toBeLessThan(unseen[0] - 30);
  await layers.uncheck();
  await expect(caption).toBeEmpty();
});

test("cells show their numbers only when there is room", async ({ app, page }) => {
  await app.enter(frozenLake(80));
  await app.button("Last").click();
  await expect(app.step).toContainText("The swans meet");
  await expect(page.locator("#tables")).toBeHidden();
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      this.canvas.dataset.written += ` ${text} `;
      fillText.call(this, text, x, y);
    };
  });
  for (let times = 0; times < 4; times++) await app.button("Zoom in").click();
  await expect(page.locator("#tables")).toHaveText("Numbers in cells: Melt days");
  await expect(app.canvas).toHaveAttribute("data-written", / 78 +79 +78 /);
});

test("the pseudo-code lights the line of each step, and the rules open", async ({ app, page }) => {
  const lit = page.locator("#code [aria-current]");
  await app.enter(MAPS.fire);
  await app.seek(1);
  await expect(lit).toContainText("spread the fire");
  await app.seek(2);
  await expect(lit).toContainText("move to new cells");
  await expect(page.locator("#legend")).toContainText("Escape route");
  await app.button("Rules").click();
  await expect(page.locator("#panel")).toContainText("Stepping off the map takes one second");
});

test("the chart takes at most a sample a pixel column, and seeks", async ({ app, page }) => {
  await app.enter(frozenLake(700));
  await expect(page.locator("#chart")).toHaveAttribute("aria-busy", "false");
  await expect(page.locator("#series")).toContainText("Ice left");
  const { width = 0 } = (await page.locator("#plot").boundingBox()) ?? {};
  const points = (await page.locator(".line").getAttribute("d"))?.split("L").length;
  expect(points).toBeGreaterThan(width / 4);
  expect(points).toBeLessThanOrEqual(width);
  await page.locator("#plot").click({ position: { x: width / 4, y: 10 } });
  await expect(app.step).toContainText(/^3(4[7-9]|5[0-3]) \/ 1400/);
});

test("D is dragged on the chart, as one change, and the result follows", async ({ app, page }) => {
  await page.locator("#handle-name").hover();
  const { x = 0, y = 0, height = 0 } = (await page.locator("#plot").boundingBox()) ?? {};
  await page.mouse.down();
  await page.mouse.move(x + 300, y + height + 20, { steps: 8 });
  await page.mouse.up();
  await expect(app.map).toHaveValue(/6 13 11/);
  await expect(app.step).toContainText("from 13 to 11. That is D");
  await page.getByRole("slider", { name: "D", exact: true }).press("ArrowUp");
  await expect(app.step).toContainText("from 15 to 13. That is D");
  await app.button("Undo").click();
  await app.button("Undo").click();
  await expect(app.map).toHaveValue(MAPS.reduce);
});

test("a large case gets its reason and chart after its picture, and keeps them through an edit", async ({
  app,
  page,
}) => {
  await app.enter(frozenLake(400));
  await expect(page.locator("#reason")).toContainText("day 399");

  const wall = "#".repeat(400);
  const corridor = `#S${".".repeat(397)}#\n#${wall.slice(3)}.#\n#F${".".repeat(397)}#\n`;
  await app.enter(`1\n300 400 796\n${wall}\n${corridor}${`${wall}\n`.repeat(296)}`);
  await expect(app.answer).toHaveText("POSSIBLE");
  await expect(page.locator("#series")).toContainText("2–796");
  const target = page.getByRole("slider", { name: "D", exact: true });
  await target.press("ArrowDown");
  await expect(app.step).toContainText("from 796 to 794");
  await expect(page.locator("#reason")).toContainText("794");
  await expect(target).toBeFocused();
  await expect(page.locator("#chart")).toHaveAttribute("aria-busy", "false");
});
