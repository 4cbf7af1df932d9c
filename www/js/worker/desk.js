// What the worker holds: the text last read, and the last case that could be drawn.

import { wasm } from "./module.js";

/** @import { Board, Case, Chart, FrameRequest, Input, Problem, Story, Summary } from "../../gridlapse.js" */
/** @typedef {Case & { puzzle: string, large: boolean, run?: { lastStep: number } }} Shown */
/** @typedef {{ verdict: Story, chart: Chart }} Overview */

/** Background work returns after this many milliseconds, so that a frame never waits long. */
const SLICE = 5;
/** A case of more cells shows its picture first, and its answer and overview straight after. */
const LARGE = 100_000;

/** @type {Input | undefined} */
let input;
/** @type {{ input: Input, index: number, board?: Board, faults: number[] } | undefined} */
let drawn;

/** What each input was read from. @type {WeakMap<Input, [string, string | undefined]>} */
const sources = new WeakMap();

export const held = () => ({ input, board: drawn?.board });

/** Makes what is held again, in the module that has just taken over. */
export function move() {
  const old = input;
  input = old && reread(old);
  if (!drawn) return;
  drawn.board?.free();
  drawn.input = input && drawn.input === old ? input : reread(drawn.input);
  drawn.board &&= drawn.input.board(drawn.index);
}

/** @param {Input} old */
function reread(old) {
  const source = /** @type {[string, string | undefined]} */ (sources.get(old));
  old.free();
  const made = wasm.read(...source);
  sources.set(made, source);
  return made;
}

/** `job`'s value, or the `Problem` that it threw.
 * @template T @param {() => T} job @returns {{ value?: T, problem?: Problem }} */
export function attempt(job) {
  try {
    return { value: job() };
  } catch (error) {
    const problem = /** @type {Problem} */ (error);
    if (!problem.kind) throw error;
    return { problem: { ...problem } };
  }
}

/** The last of `count` cases that starts on or before `line`; -1 if none does.
 * @param {Input} from @param {number} count @param {number} line */
function caseAt(from, count, line) {
  let [before, after] = [-1, count];
  while (after - before > 1) {
    const middle = (before + after) >> 1;
    const { value, problem } = attempt(() => from.case(middle));
    if ((value?.line ?? problem?.line ?? 0) <= line) before = middle;
    else after = middle;
  }
  return before;
}

/** Reads `text` and selects a case: the one at `line`, or else that at `index`.
 * @param {string} text @param {string | undefined} puzzle @param {number} index
 * @param {number} [line] @returns {ReturnType<typeof select> & { summary?: Summary }} */
export function open(text, puzzle, index, line) {
  if (input !== drawn?.input) input?.free();
  const { value, problem } = attempt(() => wasm.read(text, puzzle));
  input = value;
  if (input) sources.set(input, [text, puzzle]);
  if (!input) return { caseIndex: index, problem };
  const summary = input.summary();
  const typedIn = line ? caseAt(input, summary.caseCount, line) : -1;
  const chosen = typedIn < 0 ? Math.max(0, Math.min(index, summary.caseCount - 1)) : typedIn;
  return { summary, ...select(chosen, summary.puzzle) };
}

/** @param {number} caseIndex @param {string} puzzle
 * @returns {{ caseIndex: number, shown?: Shown, problem?: Problem,
 *   result?: ReturnType<typeof solve>, overview?: Overview }} */
export function select(caseIndex, puzzle) {
  const from = /** @type {Input} */ (input);
  const { value: written, problem: unread } = attempt(() => from.case(caseIndex));
  if (!written) return { caseIndex, problem: unread, result: { problem: unread } };
  drawn?.board?.free();
  if (drawn?.input !== from) drawn?.input.free();
  const { value: board, problem } = attempt(() => from.board(caseIndex));
  const faults = problem?.cells.map(({ row, col }) => row * written.cols + col) ?? [];
  drawn = { input: from, index: caseIndex, board, faults };
  const large = written.rows * written.cols > LARGE;
  const shown = { ...written, puzzle, large, run: board && { lastStep: board.lastStep } };
  if (large) return { caseIndex, shown, problem };
  return { caseIndex, shown, problem, result: solve(caseIndex), overview: overview() };
}

/** What is said of the drawn case's run as a whole. @returns {Overview | undefined} */
export const overview = () =>
  drawn?.board && { verdict: drawn.board.verdict(), chart: drawn.board.chart() };

/** @param {number} index @returns {import("../state.js").Result} */
export function solve(index) {
  const { value: answer, problem } = attempt(() => input?.answer(index));
  return { answer, problem };
}

/** `job` of the first few `items`: as many as fit in a slice, and at least one.
 * @template T @param {number[]} items @param {(item: number) => T} job */
function slice(items, job) {
  const end = performance.now() + SLICE;
  const done = [];
  for (const item of items) {
    done.push(job(item));
    if (performance.now() > end) break;
  }
  return done;
}

export const solveSome = (/** @type {number[]} */ cases) => slice(cases, solve);

export const sampleSome = (/** @type {number[]} */ steps) =>
  slice(steps, (step) => drawn?.board?.sample(step) ?? new Uint32Array());

/** A frame of the run or, if the case breaks a rule, the case as it is written.
 * @param {FrameRequest} request */
export function draw(request) {
  if (!drawn) return;
  const { input, index, board, faults } = drawn;
  if (board) return board.frame(request);
  return { picture: input.sketch(index, { ...request, faults: Uint32Array.from(faults) }) };
}
