import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { examples } from "./manual.js";

for (const [index, { code, shows }] of examples("js").entries()) {
  test(`example ${index + 1} of the manual prints what the manual says`, () => {
    // Inside its own folder a package is found by its name, through the same `exports`.
    const options = { input: code, cwd: "target/npm", encoding: "utf8" };
    assert.equal(execFileSync(process.execPath, ["--input-type=module"], options), shows);
  });
}
