// All that the page knows, in one object. Modules change it with `update` and follow it with `watch`.

/** @import { Answer, Frame, Problem, PuzzleInfo, Summary } from "../gridlapse.js" */
/** @import { Overview, Shown } from "./worker/desk.js" */
/** @typedef {{ scale: number, left: number, top: number }} View In CSS pixels. */
/** @typedef {{ answer?: Answer, problem?: Problem }} Result */

export const embedded = new URLSearchParams(location.search).has("embed");
export const calm = matchMedia("(prefers-reduced-motion: reduce)");

export const state = {
  /** The input. Every edit makes a new text, which is read again. */
  text: "",
  /** Whether the person wrote it, unlike an example or a link. */
  own: false,
  /** Whether the worker has yet to read it. */
  busy: false,
  summary: /** @type {Summary | undefined} */ (undefined),
  caseIndex: 0,
  /** What is wrong with the text, or with the current case. */
  problem: /** @type {Problem | undefined} */ (undefined),
  /** Each case's result, as far as known. */
  results: /** @type {Result[]} */ ([]),
  /** The case on the canvas, and its puzzle. */
  shown: /** @type {Shown | undefined} */ (undefined),
  puzzle: /** @type {PuzzleInfo | undefined} */ (undefined),
  /** Its reason and chart. A large case's come a moment after its first frame. */
  overview: /** @type {Overview | undefined} */ (undefined),
  /** Whether `shown` is left over from an earlier text or case. */
  stale: false,

  step: 0,
  layer: /** @type {number | undefined} */ (undefined),
  phase: 1,
  playing: false,
  /** The frame last drawn, with the moment that it shows. */
  frame: /** @type {Frame & { step: number, layer?: number } | undefined} */ (undefined),
  view: /** @type {View} */ ({ scale: 1, left: 0, top: 0 }),
  fitted: true,
  /** The cell being asked about, and the one to return to when the pointer leaves. */
  cursor: /** @type {number | undefined} */ (undefined),
  pinned: /** @type {number | undefined} */ (undefined),
  /** Cells that a tool points out. */
  marks: /** @type {Uint32Array | undefined} */ (undefined),

  language: "en",
  dark: false,
  follow: false,
  layers: false,
  drawing: false,
};

/** @typedef {typeof state} State */
/** @type {[(keyof State)[], () => void][]} */
const watchers = [];

/** @param {Partial<State>} patch */
export function update(patch) {
  const keys = /** @type {(keyof State)[]} */ (Object.keys(patch));
  const changed = keys.filter((key) => state[key] !== patch[key]);
  Object.assign(state, patch);
  for (const [watched, react] of watchers) {
    if (watched.some((key) => changed.includes(key))) react();
  }
}

/** @param {(keyof State)[]} keys @param {() => void} react */
export function watch(keys, react) {
  watchers.push([keys, react]);
}

/** The current case's run, if it keeps the rules. */
export const run = () => (state.stale ? undefined : state.shown?.run);

export const lastStep = () => run()?.lastStep ?? 0;

export const overview = () => run() && state.overview;

/** What is wrong: with the current case, or else with the first bad one, and with the whole. */
export function problems() {
  const problem = state.problem ?? state.results.find((result) => result?.problem)?.problem;
  return [...(problem ? [problem] : []), ...(state.summary?.problems ?? [])];
}

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));
