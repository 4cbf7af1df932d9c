// From samples, one a family, to the lines of the table.

import { puzzleOf } from "./native.js";

export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** The least value that `share` of `values` do not exceed. */
export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

export const least = (samples, key) => samples.reduce((a, b) => (b[key] < a[key] ? b : a));
export const most = (samples, key) => samples.reduce((a, b) => (b[key] > a[key] ? b : a));

export const times = (ratio) => `${ratio.toFixed(2)}×`;
export const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
export const mb = (size) => `${size.toFixed(1)} MB`;

/** Shows a sample as soon as it is taken. Standard output is kept for the table. */
export const note = (subject, ...figures) =>
  console.error(`  ${subject.padEnd(18)} ${figures.join("; ")}`);

/** One line for each puzzle: `judge` turns its samples into `{ measured, met }`. */
export const perPuzzle = (what, goal, samples, judge) =>
  [...Map.groupBy(samples, ({ family }) => puzzleOf(family))].map(([puzzle, own]) => ({
    what: `${what}: ${puzzle}`,
    goal,
    ...judge(own),
  }));

/** Lines for samples of `{ family, speedup }`, whose mean and worst each have a goal. */
export function speedups(what, samples, meanGoal, worstGoal = 0) {
  const goal = `${meanGoal}× the baseline${worstGoal ? `, no family under ${worstGoal}×` : ""}`;
  return perPuzzle(what, goal, samples, (own) => {
    const mean = geometricMean(own.map(({ speedup }) => speedup));
    const { family, speedup } = least(own, "speedup");
    return {
      measured: `${times(mean)}; worst ${times(speedup)} (${family})`,
      met: mean >= meanGoal && speedup >= worstGoal,
    };
  });
}
