// dist/ on a static host: any path, no other origin, a strict policy, and inside other pages.

import { examples } from "../node/manual.js";
import { expect, MAPS, Playground } from "./helpers.js";
import { expectWorking, test, unplug } from "./hosted.js";

test("it works under any path, and asks for nothing outside it", async ({ host, page }) => {
  host.upload("dist", "~someone/지도 maps");
  const site = new URL("~someone/지도 maps/", host.origin).href;
  const [asked, refused] = [[], []];
  page.context().on("request", (request) => asked.push(request.url()));
  page.context().on("response", (reply) => reply.status() >= 400 && refused.push(reply.url()));

  await new Playground(page).visit(site);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await expectWorking(page);
  expect(asked.filter((url) => url.endsWith(".wasm"))).not.toEqual([]);
  expect(asked.filter((url) => !url.startsWith(site))).toEqual([]);
  expect(refused).toEqual([]);
});

test("the policy stops inline code, inline style, eval and other origins", async ({
  host,
  page,
}) => {
  await new Playground(page).visit(host.deploy("site", 1));
  // The same server under another name is another origin.
  const elsewhere = host.origin.replace("127.0.0.1", "localhost");
  await page.evaluate((elsewhere) => {
    globalThis.stopped = new Set();
    document.addEventListener("securitypolicyviolation", (event) => {
      stopped.add(`${event.effectiveDirective} ${event.blockedURI.replace(/:.*/, "")}`);
    });
    const add = (tag, fields) =>
      document.body.append(Object.assign(document.createElement(tag), fields));
    add("script", { textContent: "0" });
    add("style", { textContent: "p {}" });
    add("img", { src: elsewhere });
    fetch(elsewhere).catch(() => {});
    setTimeout("0");
  }, elsewhere);
  await expect
    .poll(() => page.evaluate(() => [...stopped].sort()))
    .toEqual([
      "connect-src http",
      "img-src http",
      "script-src eval",
      "script-src-elem inline",
      "style-src-elem inline",
    ]);
});

test("an embed plays in another site's page, and offline in its own site's", async ({
  host,
  page,
}) => {
  const site = host.deploy("site", 1);
  await page.goto(host.write("blank.html", ""));
  const link = await page.evaluate(async (text) => {
    const gridlapse = await import("/site/gridlapse.js");
    await gridlapse.default();
    return gridlapse.encodeLink(text, 0, 0);
  }, MAPS.swans);
  const player = `${site}?embed#${link}`;
  const post = host.write("post.html", `<iframe src="${player}" width=600 height=450></iframe>`);
  const app = new Playground(page.frameLocator("iframe"));
  const expectPlaying = async (address) => {
    await page.goto(address);
    await expect(app.answer).toHaveText("2");
    await app.button("Step forward").click();
    await expect(app.step).toContainText(/^1 \//);
  };
  await expectPlaying(post.replace("127.0.0.1", "localhost"));

  await expectPlaying(post);
  await app.step.evaluate(() => navigator.serviceWorker.ready);
  await unplug(host, page);
  host.drops = (path) => path !== "/post.html";
  await expectPlaying(post);
});

test("the manual's example for a browser shows what the manual says", async ({ host, page }) => {
  host.upload("dist", "node_modules/gridlapse");
  for (const { code, shows } of examples("html")) {
    await page.goto(host.write("example.html", code));
    await expect(page.locator("body")).toHaveText(shows);
  }
});
