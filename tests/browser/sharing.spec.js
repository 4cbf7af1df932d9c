import { expect, MAPS, Playground, test } from "./helpers.js";

const LAKES = `LXL\n\n${MAPS.swans}`;

/** Shares the second lake at step 3. @param {Playground} app */
async function share(app) {
  await app.enter(LAKES);
  await app.page.getByRole("radio").last().check();
  await app.settled();
  await app.seek(3);
  await app.button("Share").click();
}

test("a link opens the same case and step, and spares the visitor's text", async ({
  app,
  page,
}) => {
  await share(app);
  const link = await app.copied("Copy link");
  await app.enter(MAPS.fire);
  await app.saved("#*@.");
  await page.goto("about:blank");
  await app.visit(link);
  await expect(app.map).toHaveValue(LAKES);
  await expect(app.step).toContainText("3 / 6");
  await app.visit();
  await expect(app.map).toHaveValue(MAPS.fire);

  await app.visit(link);
  await app.button("Bring it back").click();
  await expect(app.map).toHaveValue(MAPS.fire);
  expect(page.url()).not.toContain("#");
});

test("another puzzle can be typed over a link", async ({ app, page }) => {
  await share(app);
  await app.visit(await app.copied("Copy link"));
  await expect(app.button("Bring it back")).toBeVisible();
  await app.map.selectText();
  await page.keyboard.type("@.*");
  await expect(app.answer).toHaveText("1");
});

test("a damaged link gets a message, and the saved text", async ({ app, page }) => {
  await share(app);
  const link = await app.copied("Copy link");
  await page.goto("about:blank");
  await app.visit(link.slice(0, -6));
  await expect(page.locator("#link-problem")).toContainText("damaged");
  await expect(app.map).toHaveValue(LAKES);
  await app.enter(MAPS.fire);
  expect(page.url()).not.toContain("#");
});

test("a map too long for a link is offered as a file", async ({ app, page }) => {
  let seed = 1;
  const cell = () => {
    seed = (seed * 48271) % 2147483647;
    return ".X"[seed % 2];
  };
  const rows = Array.from({ length: 400 }, () => Array.from({ length: 400 }, cell).join(""));
  const text = `LL${rows.join("\n").slice(2)}`;
  await app.enter(text);
  await app.button("Share").click();
  const download = page.waitForEvent("download");
  await app.button("Save as a file").click();
  const saved = await (await (await download).createReadStream()).toArray();
  expect(saved.join("")).toBe(text);
  await expect(app.button("Copy link")).toBeHidden();
});

test("an embed is a compact player of the case, and stores nothing", async ({ app, page }) => {
  await share(app);
  await app.button("Embed").click();
  const code = await app.copied("Copy code");
  await app.enter(MAPS.fire);
  await app.saved("#*@.");

  const post = await page.context().newPage();
  await post.route("**/post", (route) => route.fulfill({ contentType: "text/html", body: code }));
  await post.goto("./post");
  const player = post.frameLocator("iframe");
  await expect(player.getByRole("status", { name: "Answer" })).toHaveText("2");
  await player.getByRole("button", { name: "Step forward" }).click();
  await expect(player.getByRole("status", { name: "Step" })).toContainText("4 / 6");
  await expect(player.getByRole("textbox")).toBeHidden();
  await expect(player.getByRole("link", { name: "Open in gridlapse" })).toBeInViewport();

  const picture = player.locator("#picture");
  const { height } = await picture.boundingBox();
  await picture.click();
  await expect(player.locator("#inspector")).toBeInViewport();
  expect((await picture.boundingBox()).height).toBeGreaterThan(0.85 * height);

  const again = new Playground(post);
  await again.visit();
  await expect(again.map).toHaveValue(MAPS.fire);
});
