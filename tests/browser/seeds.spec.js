// A seed gives the same map in the page as on the command line, whose tests pin these digests too.

import { readFileSync } from "node:fs";
import { expect, test } from "./helpers.js";

test("every kind of map has its native digest", async ({ app }) => {
  const digests = await app.page.evaluate(async () => {
    const { wasm } = await import(new URL("engine.js", document.scripts[0].src).href);
    const lines = [];
    for (const puzzle of await wasm.puzzles()) {
      for (const { id } of await wasm.generators(puzzle.id)) {
        const bytes = new TextEncoder().encode(await wasm.generate(puzzle.id, id, 45, 70, 5e9));
        lines.push(
          `${puzzle.id} ${id} ${bytes.reduce((sum, byte) => (sum * 31 + byte) >>> 0, 0)}\n`,
        );
      }
    }
    return lines.join("");
  });
  expect(digests).toBe(readFileSync("tests/debug/digests.txt", "utf8"));
});
