import { expect, frozenLake, MAPS, test } from "./helpers.js";

/** Drags across the picture, cell to cell.
 * @param {import("./helpers.js").Playground} app @param {[number, number][]} cells */
async function drag(app, ...cells) {
  await app.settled();
  await app.hover(...cells[0]);
  await app.page.mouse.down();
  for (const cell of cells.slice(1)) await app.hover(...cell);
  await app.page.mouse.up();
}

const POND = "2 7\nL.....L\n.......\n";

test("a stroke changes text, picture and answer, and is undone whole", async ({ app }) => {
  await app.enter(POND);
  await app.button("Draw").click();
  await app.button("Ice").click();
  await app.settled();
  const water = await app.colour(1, 3);
  await drag(app, [0, 2], [0, 4], [1, 4], [1, 2]);
  await expect(app.map).toHaveValue("2 7\nL.XXX.L\n..XXX..\n");
  await expect(app.answer).toHaveText("2");
  await expect.poll(() => app.colour(1, 3)).not.toEqual(water);
  await app.button("Undo").click();
  await expect(app.map).toHaveValue(POND);
  await expect(app.answer).toHaveText("0");
  await app.page.keyboard.press("ControlOrMeta+Shift+Z");
  await expect(app.answer).toHaveText("2");
});

test("a piece is dragged over walls without harming them", async ({ app }) => {
  await app.button("Draw").click();
  await expect(app.button("Wall")).toBeVisible();
  await drag(app, [1, 1], [1, 4], [3, 4], [1, 5]);
  await expect(app.map).toHaveValue(MAPS.reduce.replace("#S..#..#", "#...#S.#"));
});

test("a broken rule does not block the next stroke", async ({ app }) => {
  await app.button("Draw").click();
  await app.button("Empty").click();
  await drag(app, [0, 5]);
  await expect(app.errors).toContainText("border");
  await app.button("Wall").click();
  await drag(app, [0, 5]);
  await expect(app.answer).toHaveText("POSSIBLE");
  await expect(app.map).toHaveValue(MAPS.reduce);
});

test("a map is resized, and painted by keyboard", async ({ app, page }) => {
  await app.enter(POND);
  await app.button("Draw").click();
  await page.getByLabel("Rows").fill("3");
  await page.keyboard.press("Enter");
  await expect(app.map).toHaveValue(/^3 7\n(.{7}\n){3}$/);
  await app.settled();
  await app.canvas.focus();
  for (const key of ["2", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(app.map).toHaveValue(/LX\.\.\.\.L/);
});

test("a generated map depends on its seed alone", async ({ app, page }) => {
  await app.button("Generate").click();
  await page.getByLabel("Puzzle").selectOption("swans");
  await expect(app.map).toHaveValue(/^21 31\n[.XL\n]+$/);
  const first = await app.map.inputValue();
  await app.button("Make one").click();
  await expect(app.map).not.toHaveValue(first);
  await page.getByLabel("Seed", { exact: true }).fill("1");
  await page.keyboard.press("Enter");
  await expect(app.map).toHaveValue(first);
  await expect(page.locator("#panel pre")).toContainText(/--puzzle swans .* --seed 1$/);
  await app.button("Judge's size").click();
  await expect(app.map).toHaveValue(/^1500 1500\n/);
  await expect(app.answer).toHaveText(/^\d+$/);
});

test("every entry of the gallery loads and has an answer", async ({ app, page }) => {
  await app.button("Examples").click();
  const cards = page.locator(".example");
  await expect(cards.nth(11)).toBeAttached();
  for (const card of await cards.all()) {
    await card.click();
    await app.settled();
    await expect(card).toHaveAttribute("aria-current", "true");
    await expect(app.answer).toHaveText(/^(\d+|(IM)?POSSIBLE)$/);
  }
});

test("a large text survives a reload, and an example over it is undone even then", async ({
  app,
  page,
}) => {
  await app.enter(frozenLake(2500));
  await app.saved("2500 2500");
  await app.visit();
  await expect(app.answer).toHaveText("2499");
  await app.button("Examples").click();
  await page.locator(".example").first().click();
  await expect(app.button("Bring it back")).toBeVisible();
  await app.saved("6 13 15");
  await app.visit();
  await expect(app.answer).toHaveText("POSSIBLE");
  await app.button("Undo").click();
  await expect(app.answer).toHaveText("2499");
});

test("version 1 of the stored format is read", async ({ app, page }) => {
  await app.saved("6 13 15");
  await page.evaluate(async () => {
    const request = indexedDB.open("gridlapse");
    await new Promise((done) => request.addEventListener("success", done));
    const change = request.result.transaction("saved", "readwrite");
    const record = { text: "LXL\n\nLXXXXXL\n", own: true, caseIndex: 1 };
    change.objectStore("saved").put(record, "input.v1");
    await new Promise((done) => change.addEventListener("complete", done));
  });
  await app.visit();
  await expect(app.answer).toHaveText("3");
});

test("one's own text comes back after several examples", async ({ app, page }) => {
  await app.enter(MAPS.fire);
  await app.button("Examples").click();
  for (const at of [1, 2, 3]) await page.locator(".example").nth(at).click();
  await app.button("Bring it back").click();
  await expect(app.map).toHaveValue(MAPS.fire);
});

test("a stray paste over one's own text can be undone after a reload", async ({ app }) => {
  await app.enter(MAPS.fire);
  await app.canvas.focus();
  await app.paste("no map here");
  await app.saved("no map here");
  await app.visit();
  await app.button("Undo").click();
  await expect(app.map).toHaveValue(MAPS.fire);
});

test("undo in the box of D undoes the text", async ({ app, page }) => {
  await page.locator("#target").fill("13");
  await expect(app.map).toHaveValue(/6 13 13/);
  await page.keyboard.press("Control+z");
  await expect(app.map).toHaveValue(MAPS.reduce);
  await expect(page.locator("#target")).toHaveValue("15");
});
