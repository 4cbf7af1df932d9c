// The CLI as a whole process, reading and validation included.

import { spawnSync } from "node:child_process";
import { mb, most, ms, note, perPuzzle, speedups, times } from "../figures.js";
import * as native from "../native.js";

const { SOLVE, ONE_CORE } = native;

/** Each family's speed-up, as compare.py prints it when it is run behind `prefix`. */
function compare(prefix, only) {
  return ["maps.py", "more_maps.py"].flatMap((maps) => {
    const options = ["--maps", `benches/${maps}`, "--runs", "5", "--only", only];
    const [program, ...args] = [...prefix, "python3", "-B", "benches/compare.py", ...options];
    const { stdout, stderr } = spawnSync(program, [...args, "--", ...SOLVE], { encoding: "utf8" });
    // Its exit code does not tell a missed goal from a failure.
    if (/Traceback|differ/.test(stdout + stderr)) throw new Error(stdout + stderr);
    const lines = stdout.matchAll(
      /^(\S+) +baseline +([\d.]+) ms +solver +([\d.]+) ms +([\d.]+)x/gm,
    );
    return [...lines].flatMap(([, family, ...figures]) => {
      const [theirs, ours, speedup] = figures.map(Number);
      note(family, `baseline ${ms(theirs)}`, `ours ${ms(ours)}`, times(speedup));
      return theirs >= native.SHORTEST_SCORED ? [{ family, speedup }] : [];
    });
  });
}

export const cli = (_, only) => speedups("solve", compare([], only), 4, 1.5);

export const oneCore = (_, only) => speedups("solve on one core", compare(ONE_CORE, only), 2.5, 1);

export function memory(choose) {
  const samples = choose(native.families()).map((family) => {
    const file = native.inputFile(family);
    const [theirs, ours] = [native.baseline(family), SOLVE].map((it) =>
      native.peakMemory(it, file),
    );
    note(family, `baseline ${mb(theirs)}`, `ours ${mb(ours)}`);
    return { family, theirs, ours, ratio: ours / theirs };
  });
  return perPuzzle("peak memory", "no more than the baseline's", samples, (own) => {
    const { family, theirs, ours, ratio } = most(own, "ratio");
    const over = own.filter((sample) => sample.ratio > 1).length;
    return {
      measured: `${over} of ${own.length} over; worst ${mb(ours)} to ${mb(theirs)} (${family})`,
      met: ratio <= 1,
    };
  });
}

/** Sides that give ten times the judge's area. */
const TENFOLD = {
  "reduce-snake": 3200,
  "reduce-single": 3200,
  "fire-hall": 3200,
  "fire-rubble": 3200,
  "swans-frozen": 4700,
  "swans-slush": 4700,
};
/** "About tenfold", with room for the caches that a larger map outgrows, and for a logarithm. */
const MOST_GROWTH = 15;

export function tenfold(choose) {
  const samples = choose(Object.keys(TENFOLD)).map((family) => {
    const [small, large] = [undefined, TENFOLD[family]].map((side) => {
      const file = native.inputFile(family, side);
      const { ms } = native.time([...ONE_CORE, ...SOLVE], file, 3);
      return { ms, mb: native.peakMemory(SOLVE, file) };
    });
    note(family, `${ms(small.ms)} to ${ms(large.ms)}`, `${mb(small.mb)} to ${mb(large.mb)}`);
    return { family, time: large.ms / small.ms, memory: large.mb / small.mb };
  });
  return perPuzzle("ten times the area", `about 10×: under ${MOST_GROWTH}×`, samples, (own) => {
    const [{ time }, { memory }] = [most(own, "time"), most(own, "memory")];
    return {
      measured: `time ${times(time)}, memory ${times(memory)}`,
      met: Math.max(time, memory) < MOST_GROWTH,
    };
  });
}
