import { readFileSync } from "node:fs";
import { expect, frozenLake, MAPS, test } from "./helpers.js";

/** Presses a button, and returns the file that it saves.
 * @param {import("./helpers.js").Playground} app @param {string} name */
async function saved(app, name) {
  const download = app.page.waitForEvent("download");
  await app.button(name).click();
  return readFileSync(await (await download).path());
}

/** The browser's own reading of a picture: its frames, and the middle pixel of the last.
 * @param {import("@playwright/test").Page} page @param {Buffer} file @param {string} type */
const decode = (page, file, type) =>
  page.evaluate(
    async ({ bytes, type }) => {
      const decoder = new ImageDecoder({ data: Uint8Array.from(bytes), type });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const frames = decoder.tracks.selectedTrack?.frameCount ?? 0;
      const { image } = await decoder.decode({ frameIndex: frames - 1 });
      const pen = new OffscreenCanvas(1, 1).getContext("2d");
      pen?.drawImage(image, -image.displayWidth / 2, -image.displayHeight / 2);
      return { frames, middle: [...(pen?.getImageData(0, 0, 1, 1).data ?? [])] };
    },
    { bytes: [...file], type },
  );

test("the PNG shows the current step", async ({ app, page }) => {
  await app.enter("1\n7 1\n@#..*##\n");
  await app.button("Save as PNG or GIF").click();
  const before = await decode(page, await saved(app, "This frame as PNG"), "image/png");
  await app.seek(1);
  const after = await decode(page, await saved(app, "This frame as PNG"), "image/png");
  expect(before.middle[2]).toBeGreaterThan(200);
  expect(after.middle[0]).toBeGreaterThan(after.middle[2] + 60);
});

test("the GIF holds the run, and a long one can be cancelled", async ({ app, page }) => {
  await app.enter(frozenLake(3000));
  await app.button("Save as PNG or GIF").click();
  let downloads = 0;
  page.on("download", () => downloads++);
  await app.button("The run as GIF").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("progressbar")).toBeHidden();

  await app.enter(MAPS.swans);
  const { frames } = await decode(page, await saved(app, "The run as GIF"), "image/gif");
  expect(frames).toBeGreaterThanOrEqual(7);
  expect(downloads).toBe(1);
});
