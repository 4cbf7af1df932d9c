// The library without the page: the wasm module in Chromium, and the iterators of steps.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { openModule } from "../browser.js";
import { most, ms, note, perPuzzle, speedups, times } from "../figures.js";
import * as native from "../native.js";

/** Runs in the browser: the best time from a string to the judge's output. */
function solve(text) {
  let [best, output] = [Infinity, ""];
  for (let run = 0; run < 5; run++) {
    const start = performance.now();
    const input = gridlapse.read(text);
    output = input.output();
    best = Math.min(best, performance.now() - start);
    input.free();
  }
  return { best, output };
}

export async function wasm(choose) {
  const page = await openModule();
  const samples = [];
  for (const family of choose(native.families())) {
    const file = native.inputFile(family);
    const theirs = native.time(native.baseline(family), file);
    const { best, output } = await page.evaluate(solve, readFileSync(file, "utf8"));
    const sha256 = createHash("sha256").update(output).digest("hex");
    if (sha256 !== theirs.sha256) throw new Error(`the outputs differ on ${file}`);
    note(family, `baseline ${ms(theirs.ms)}`, `ours ${ms(best)}`, times(theirs.ms / best));
    if (theirs.ms >= native.SHORTEST_SCORED) samples.push({ family, speedup: theirs.ms / best });
  }
  return speedups("text to answer in wasm", samples, 1.5);
}

/** Runs in the browser: the best time to drain the steps, and the cells plus steps. */
function drainInJavaScript(text) {
  const input = gridlapse.read(text);
  const board = input.board(0);
  let [best, steps] = [Infinity, 0];
  for (let run = 0; run < 3; run++) {
    const start = performance.now();
    for (const step of board.steps()) steps = step.index;
    best = Math.min(best, performance.now() - start);
  }
  const work = board.rows * board.cols + steps;
  board.free();
  input.free();
  return { best, work };
}

const drainInRust = (input) =>
  Number(execFileSync("cargo", ["run", "-q", "--release", "--example", "drain"], { input }));

const DRAINED = [
  ...["reduce-maze", "reduce-snake", "fire-hall", "fire-snake"],
  ...["swans-frozen", "swans-specks"],
];
/** A search per step would cost over ten times as much a unit at the judge's size as at this. */
const SMALL_SIDE = 300;
const MOST_GROWTH = 2;

export async function drain(choose) {
  const page = await openModule();
  const samples = [];
  for (const family of choose(DRAINED)) {
    const costs = [];
    for (const text of [native.firstCase(family, SMALL_SIDE), native.firstCase(family)]) {
      const { best, work } = await page.evaluate(drainInJavaScript, text);
      const rust = drainInRust(text);
      note(family, `${work} cells and steps`, `Rust ${ms(rust)}`, `JavaScript ${ms(best)}`);
      costs.push({ rust: rust / work, js: best / work });
    }
    const [small, large] = costs;
    samples.push({ family, rust: large.rust / small.rust, js: large.js / small.js });
  }
  const goal = `linear: cost a cell or step grows under ${MOST_GROWTH}×`;
  return perPuzzle("draining steps()", goal, samples, (own) => {
    const [{ rust }, { js }] = [most(own, "rust"), most(own, "js")];
    return {
      measured: `Rust ${times(rust)}, JavaScript ${times(js)}`,
      met: Math.max(rust, js) < MOST_GROWTH,
    };
  });
}
