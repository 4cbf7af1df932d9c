// After one visit the site works offline, and a tab only ever runs one build.

import { expect, Playground } from "./helpers.js";
import { expectWorking, test, unplug } from "./hosted.js";

const open = (page, address) => new Playground(page).visit(address);

/** The versions whose scripts have run in the page and in its worker. */
async function versions(page) {
  const scopes = [page, ...page.workers()];
  expect(scopes).toHaveLength(2);
  const seen = await Promise.all(scopes.map((scope) => scope.evaluate(() => [...versions])));
  return [...new Set(seen.flat())];
}

/** Waits until `version`, which `page` shows, is the build that is kept. */
async function kept(page, version) {
  const settled = () =>
    page.evaluate(async () => {
      // Not `ready`, which settles for good on an outer copy's worker if that is there first.
      const registration = await navigator.serviceWorker.getRegistration();
      const { active, installing, scope } = registration ?? {};
      const own = scope === new URL("./", location.href).href;
      const build = new URL("../", document.scripts[0].src).href;
      const whole = Boolean(own && (await caches.match(scope, { cacheName: build })));
      return { whole, installing, active: active?.state };
    });
  expect(await versions(page)).toEqual([version]);
  await expect.poll(settled).toEqual({ whole: true, installing: null, active: "activated" });
}

/** Opens `address` and waits until it would work offline. */
async function visit(page, address, version) {
  await open(page, address);
  await kept(page, version);
}

const cacheCount = (page) => page.evaluate(async () => (await caches.keys()).length);

test("after one visit everything works offline, at each of the page's addresses", async ({
  host,
  page,
}) => {
  const site = host.deploy("a/b", 1);
  await visit(page, site, 1);
  await unplug(host, page);
  await open(page, `${site}index.html?from=post`);
  await open(page, site);
  await expectWorking(page);
});

test("the next load after a deployment is the new build, in spite of the HTTP cache", async ({
  host,
  page,
}) => {
  const site = host.deploy("site", 1);
  const response = await page.goto(site);
  expect(response.headers()["cache-control"]).toBe("max-age=600");
  await visit(page, site, 1);

  host.deploy("site", 2);
  await page.goto("about:blank");
  await visit(page, site, 2);
  await expect.poll(() => cacheCount(page)).toBe(1);
  await unplug(host, page);
  await open(page, site);
  await expectWorking(page);
  expect(await versions(page)).toEqual([2]);
});

test("an open tab keeps its own build, for what it has yet to import too", async ({
  host,
  page,
  context,
}) => {
  const site = host.deploy("site", 1);
  await visit(page, site, 1);
  const other = await context.newPage();
  for (const version of [2, 3]) await visit(other, host.deploy("site", version), version);
  await unplug(host, page);
  await expectWorking(page);
  expect(await versions(page)).toEqual([1]);

  await page.close();
  await open(other, site);
  await expect.poll(() => cacheCount(other)).toBe(1);
});

test("a build that arrives in part leaves the old one whole", async ({ host, page }) => {
  const site = host.deploy("site", 1);
  await visit(page, site, 1);
  host.deploy("site", 2);
  const dropped = Promise.withResolvers();
  host.drops = (path) => {
    if (path.endsWith("/share.js")) dropped.resolve();
    return path.endsWith("/share.js");
  };
  await open(page, site);
  await dropped.promise;
  await unplug(host, page);
  await open(page, site);
  await expectWorking(page);
  expect(await versions(page)).toEqual([1]);
});

test("copies on one origin, even one inside another, leave each other alone", async ({
  host,
  page,
}) => {
  const sites = [host.deploy("a", 1), host.deploy("a/inner", 2), host.deploy("ab", 3)];
  for (const [at, site] of sites.entries()) await visit(page, site, at + 1);
  await page.evaluate(() => caches.open("somebody else's"));
  await visit(page, host.deploy("a", 4), 4);
  await expect.poll(() => cacheCount(page)).toBe(4);

  await unplug(host, page);
  // The redeployed copy comes last: under Playwright, a navigation in mid-handover can hang.
  for (const [at, version] of [...[4, 2, 3].entries()].reverse()) {
    await open(page, sites[at]);
    expect(await versions(page)).toEqual([version]);
  }
});

test("whatever is served at the address next is shown at once", async ({ host, page }) => {
  const site = host.deploy("site", 1);
  await visit(page, site, 1);
  host.write("site/index.html", "<h1>Another project</h1>");
  await page.goto(site);
  await expect(page.getByRole("heading")).toHaveText("Another project");
});
