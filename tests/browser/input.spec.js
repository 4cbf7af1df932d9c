import { expect, frozenLake, hall, MAPS, test } from "./helpers.js";

const CASES = "3\n4 3\n####\n#*@.\n####\n3 3\n###\n#@#\n###\n1 1\n@\n";

test("the picker shows each answer, and the output and a case can be copied", async ({
  app,
  page,
}) => {
  await app.enter(CASES);
  await expect(page.locator("#recognised")).toHaveText("fire, BOJ 5427 form, 3 cases");
  await expect(page.locator("#cases label")).toHaveText(["1 2", "2 IMPOSSIBLE", "3 1"]);
  await page.getByRole("radio", { name: "IMPOSSIBLE" }).check();
  await expect(app.answer).toHaveText("IMPOSSIBLE");
  expect(await app.copied("Copy output")).toBe("2\nIMPOSSIBLE\n1\n");
  expect(await app.copied("Copy this case as clean input")).toBe("1\n3 3\n###\n#@#\n###\n");
});

test("any of thousands of cases can be reached", async ({ app, page }) => {
  await app.enter(`5000\n${"1 1\n@\n".repeat(4999)}${hall(6)}`);
  await page.getByLabel("Go to case").fill("5000");
  await page.keyboard.press("Enter");
  await expect(app.answer).toHaveText("3");
  await expect(app.map).toHaveValue(/\.\.\.@\.\./);
  expect(await app.copied("Copy output")).toBe(`${"1\n".repeat(4999)}3\n`);
});

test("typing changes the answer, and a paste on the example replaces it", async ({ app, page }) => {
  await app.map.click();
  await app.paste("LXXL\nXXXX");
  await expect(app.map).toHaveValue("LXXL\nXXXX");
  await app.map.fill("");
  await page.keyboard.type("LXXXXXL");
  await expect(app.answer).toHaveText("3");
  await page.keyboard.press("ArrowLeft");
  await app.paste("XX");
  await expect(app.answer).toHaveText("4");
});

test("a dropped file is read", async ({ app, page }) => {
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "lake.txt"));
    return transfer;
  }, MAPS.swans);
  await app.canvas.dispatchEvent("drop", { dataTransfer });
  await expect(app.map).toHaveValue(MAPS.swans);
  await expect(app.answer).toHaveText("2");
});

test("a file past the limit is refused, and the text stays", async ({ app, page }) => {
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(Array(257).fill(new Blob([new Uint8Array(2 ** 20)])), "huge.txt"));
    return transfer;
  });
  await app.canvas.dispatchEvent("drop", { dataTransfer });
  await expect(page.locator("#toast")).toContainText("256 MiB");
  await expect(app.map).toHaveValue(MAPS.reduce);
});

test("a large text stays out of the box, however it arrives", async ({ app, page }) => {
  const held = async () => (await app.map.inputValue()).length;
  await app.map.evaluate((/** @type {HTMLTextAreaElement} */ box) => {
    box.addEventListener("input", (event) => event.isTrusted && box.classList.add("entered"));
  });
  await app.enter(frozenLake(1500));
  await expect(app.answer).toHaveText("1499");
  expect(await held()).toBeLessThan(30_000);
  await expect(page.locator("#excerpt")).toContainText("2.3 MB");
  await app.paste(frozenLake(1400));
  await expect(app.answer).toHaveText("1399");
  await app.map.evaluate((/** @type {HTMLTextAreaElement} */ box, text) => {
    box.value = text;
    box.dispatchEvent(new Event("input"));
  }, frozenLake(1300));
  expect(await held()).toBeLessThan(30_000);
  await expect(app.answer).toHaveText("1299");
  await expect(app.map).not.toHaveClass("entered");
});

test("an error deep in a large text is shown, and can be mended in the excerpt", async ({
  app,
  page,
}) => {
  const lines = frozenLake(400).split("\n");
  lines[300] = `${"X".repeat(250)}?${"X".repeat(149)}`;
  await app.enter(lines.join("\r\n"));
  await app.button("Line 301, column 251").click();
  await expect(page.locator("mark")).toHaveText("?");
  await expect(page.locator("mark")).toBeInViewport();
  await page.keyboard.type("X");
  await expect(app.answer).toHaveText("399");
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.press("ControlOrMeta+C");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied.replaceAll("\r", "")).toBe(frozenLake(400));
});

test("many large cases fill in, and new input cancels them", async ({ app, page }) => {
  const many = `60\n${hall(500).repeat(60)}`;
  await app.enter(many);
  await expect(app.answer).toHaveText("250");
  await expect(page.locator("#cases label").last()).toHaveText("60 250");
  await app.map.fill(`${many}\n`);
  await app.enter(MAPS.swans);
  await expect(app.answer).toHaveText("2");
  await expect(page.locator("#output")).toHaveText("2");
  await expect(page.locator("#picker")).toBeHidden();
});

test("an error is marked in the text, and the last picture stays, dimmed", async ({
  app,
  page,
}) => {
  const before = await app.pixels();
  const text = "1\n4 3\n####\n#*@q\n####\n";
  await app.enter(text);
  await expect(app.errors).toContainText("Line 4, column 4");
  await expect(page.locator("mark")).toHaveText("q");
  await expect(app.map).toHaveValue(text);
  await expect(app.answer).toHaveText("None yet");
  await expect(page.locator("#panes")).toHaveCSS("opacity", "0.3");
  await expect(app.button("Play")).toBeDisabled();
  expect(await app.pixels()).toBe(before);
  await app.enter(MAPS.fire);
  await expect(app.errors).toBeEmpty();
  await expect(page.locator("#panes")).toHaveCSS("opacity", "1");
});

test("cells that break a rule are marked on the canvas", async ({ app }) => {
  await app.enter("1\n6 6 6\n######\n#S...#\n#.#..#\n#..#.#\n#...F#\n######\n");
  await expect(app.errors).toContainText("touch only at a corner");
  const [marked, plain] = [await app.colour(2, 2), await app.colour(0, 3)];
  expect(marked[0]).toBeGreaterThan(plain[0] + 15);
});

test("one bad case does not hide the good ones", async ({ app, page }) => {
  await app.enter(CASES.replace("#@#", "#@"));
  await expect(page.locator("#cases label")).toHaveText(["1 2", "2 error", "3 1"]);
  await expect(app.answer).toHaveText("2");
  await expect(app.errors).toContainText("This row has 2 cells");
  await expect(app.button("Copy output")).toBeDisabled();
  await page.getByRole("radio").last().check();
  await expect(app.answer).toHaveText("1");
});

test("skipped lines and notes are shown, and markup stays text", async ({ app, page }) => {
  await app.enter("<img src=x onerror=alert(1)> my map\n\n3 4\n####\n#*@.\n####\n");
  await expect(page.locator("#skipped")).toHaveText("Skipped lines: 1");
  await expect(page.locator(".skipped")).toHaveCount(1);
  await expect(page.locator("#notes")).toContainText("The size is swapped");
  await expect(page.locator("main img")).toHaveCount(0);
});

test("a map with no D opens and asks for one", async ({ app, page }) => {
  await app.enter(MAPS.reduce.replace("1\n6 13 15\n", ""));
  await expect(app.errors).toContainText("D is missing");
  await expect(app.step).toContainText("the shortest path is 17");
  await page.getByRole("spinbutton", { name: "D" }).pressSequentially("15");
  await expect(app.answer).toHaveText("POSSIBLE");
  await expect(app.map).toHaveValue(/6 13 15\n/);
});

for (const [how, end] of /** @type {const} */ ([
  ["throws", () => void setTimeout(() => reportError(new Error("test")))],
  ["vanishes", () => void setTimeout(() => self.close())],
])) {
  test(`a worker that ${how} is restarted, and the text kept`, async ({ app, page }) => {
    await app.enter(MAPS.swans);
    await app.seek(2);
    await page.workers()[0].evaluate(end);
    await expect(page.locator("#toast")).toContainText("restarted");
    await expect(app.map).toHaveValue(MAPS.swans);
    await app.button("Step forward").click();
    await expect(app.step).toContainText("3 / 6");
  });
}

test("after a click on a case, the arrow keys step through it", async ({ app, page }) => {
  await app.enter(`LXL\n\n${MAPS.swans}\nLL`);
  await page.getByRole("radio").nth(1).click();
  await page.keyboard.press("ArrowRight");
  await expect(app.step).toContainText("1 / 6");
});

test("the legend spells symbols as the text does", async ({ app, page }) => {
  await app.enter("3 4\n####\n#FJ.\n####\n");
  await expect(page.locator("#legend code")).toHaveText([".", "#", "J", "F"]);
  await app.enter(MAPS.fire);
  await expect(page.locator("#legend code")).toHaveText([".", "#", "@", "*"]);
});

test("the picture goes to the case that is typed in", async ({ app, page }) => {
  await app.enter("LXL\n\nLXXXL\n\nLL");
  await app.map.press("Control+Home");
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "X", "X"]) await app.map.press(key);
  await expect(page.locator("#which")).toHaveText("Case 2 of 3");
  await expect(app.answer).toHaveText("3");
});

test("typing in another case of an excerpt leaves the caret where it is", async ({ app, page }) => {
  const lake = `L.L\n${"...\n".repeat(299)}`;
  await app.enter(`${lake}\n${lake}\n${lake}`);
  await app.map.evaluate((box, at) => box.setSelectionRange(at, at + 1), lake.length + 2);
  await app.map.press("X");
  await expect(page.locator("#which")).toHaveText("Case 2 of 3");
  expect(await app.map.evaluate((box) => box.selectionStart)).toBe(lake.length + 3);
  await expect(page.locator("#gutter")).toHaveText(/^1\s/);
});
