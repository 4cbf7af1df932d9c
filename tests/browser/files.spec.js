// Whole folders of inputs, through the page's "Open file".

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./helpers.js";

/** @param {string} folder @param {string} ending */
const files = (folder, ending) => {
  const names = readdirSync(folder).filter((name) => name.endsWith(ending));
  expect(names.length).toBeGreaterThan(0);
  return names.map((name) => `${folder}/${name}`);
};

/** @param {import("./helpers.js").Playground} app @param {string} folder @param {string} ending */
async function expectOutputs(app, folder, ending) {
  for (const path of files(folder, ending)) {
    await app.open(path);
    const wanted = readFileSync(`${path.slice(0, -ending.length)}.out`, "utf8");
    expect(await app.copied("Copy output"), path).toBe(wanted);
  }
}

test("every accepted paste gives its output", ({ app }) =>
  expectOutputs(app, "tests/input/pastes/accept", ".txt"));

test("every refused paste gets an error and no output", async ({ app }) => {
  for (const path of files("tests/input/pastes/refuse", ".txt")) {
    await app.open(path);
    await expect(app.errors, path).not.toBeEmpty();
    await expect(app.button("Copy output"), path).toBeDisabled();
    await expect(app.map, path).toHaveValue(readFileSync(path, "utf8"));
  }
});

const judgeData = process.env.JUDGE_DATA;
if (judgeData) {
  test("every judge's input gives its output", ({ app }) => expectOutputs(app, judgeData, ".in"));
}
