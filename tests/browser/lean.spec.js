import { expect, test } from "@playwright/test";

/** The wasm files that `page` fetches from now on. */
function watchModules(page) {
  const modules = [];
  page.on("request", (request) => modules.push(...(request.url().match(/[\w-]+\.wasm$/) ?? [])));
  return modules;
}

test("the whole module is fetched only for a tool, and takes over where the lean one was", async ({
  page,
}) => {
  const modules = watchModules(page);
  await page.goto("./");
  const step = page.getByRole("status", { name: "Step" });
  const forward = page.getByRole("button", { name: "Step forward" });
  await expect(step).toContainText("shortest path is 17");
  await forward.click();
  await expect(step).toContainText("Removal 1");
  expect(modules).toEqual(["gridlapse-lean_bg.wasm"]);

  const edited = await page.evaluate(async () => {
    const main = document.querySelector("script[type=module]").src;
    const { input } = await import(new URL("engine.js", main));
    return input.setTarget(0, 13);
  });
  expect(edited).toContain("6 13 13");
  expect(modules).toEqual(["gridlapse-lean_bg.wasm", "gridlapse_bg.wasm"]);

  await page.getByRole("slider", { name: "Timeline" }).press("End");
  await expect(step).toContainText("Removal 5");
});

test("a judge's input needs only the lean module, and any other text is read by the whole", async ({
  page,
}) => {
  const modules = watchModules(page);
  await page.goto("./");
  const answer = page.getByRole("status", { name: "Answer" });
  await expect(answer).toContainText("POSSIBLE");
  await page.getByRole("textbox", { name: "Map" }).fill("1 12\nL.XXX..XXX.L\n");
  await expect(answer).toHaveText("2");
  expect(modules).toEqual(["gridlapse-lean_bg.wasm"]);
  await page.getByRole("textbox", { name: "Map" }).fill("// lxxl");
  await expect(answer).toHaveText("1");
});
