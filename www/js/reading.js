// Has the worker read the text and open a case. Only the latest wish is ever carried out.

import { toast } from "./dom.js";
import { desk, interrupt, latest, life, wasm } from "./engine.js";
import { clamp, lastStep, state, update } from "./state.js";
import { say } from "./words.js";

const puzzles = wasm.puzzles();

/** `keep` holds on to the view and the step. `read` is false if only the case has changed.
 * @type {{ caseIndex: number, read: boolean, keep?: boolean, step?: number, puzzle?: string,
 *   line?: number }} */
let wish = { caseIndex: 0, read: true };
/** The text that last killed the worker. It gets one more try. @type {string | undefined} */
let suspect;
/** @type {(() => void)[]} */
const waiting = [];

/** Resolves once the page has caught up with the text. @returns {Promise<void>} */
export const settled = () => new Promise((go) => (state.busy ? waiting.push(go) : go()));

function settle() {
  update({ busy: false });
  for (const go of waiting.splice(0)) go();
}

const carryOut = latest(async () => {
  const mine = wish;
  const known = mine.read ? undefined : state.summary;
  const { summary, caseIndex, shown, problem, result, overview } = known
    ? { summary: known, ...(await desk.select(mine.caseIndex, known.puzzle)) }
    : await desk.open(state.text, mine.puzzle, mine.caseIndex, mine.line);
  const puzzle = (await puzzles).find(({ id }) => id === shown?.puzzle) ?? state.puzzle;
  // The worker now draws this case, so its shape is needed even if a newer wish is waiting.
  const results = known ? state.results.slice() : [];
  if (result) results[caseIndex] = result;
  const before = state.shown;
  const alike =
    mine.keep && shown?.rows === before?.rows && shown?.cols === before?.cols && !mine.step;
  const atEnd = state.step > 0 && state.step === before?.run?.lastStep;
  const kept = atEnd ? Infinity : state.step;
  const step = Math.min(mine.step ?? (mine.keep ? kept : 0), shown?.run?.lastStep ?? 0);
  update({
    ...{ summary, caseIndex, results, stale: !shown, problem: problem ?? result?.problem },
    ...(shown && { shown, puzzle, step, layer: undefined, phase: 1, marks: undefined }),
    // An edit keeps the old overview until the new one comes, so that nothing flickers.
    ...((overview || !alike) && { overview }),
    ...(shown && !alike && { fitted: true, cursor: undefined, pinned: undefined }),
  });
  if (wish !== mine) return;
  wish = { ...mine, caseIndex, read: false };
  settle();
});

/** @param {Partial<typeof wish>} change */
function want(change) {
  const keep = change.keep && (wish.keep || !state.busy);
  wish = { ...wish, step: undefined, line: undefined, ...change, keep };
  if (interrupt()) wish.read = true;
  update({ busy: true, playing: false });
  carryOut();
  return settled();
}

/** @param {import("./history.js").Entry} entry @param {boolean} keep */
export function open({ text, own = false, puzzle, caseIndex = 0, step, line }, keep) {
  // In this order the worker gets the text before the text box lays it out.
  const opened = want({ puzzle, caseIndex, step, line, keep, read: true });
  update({ text, own });
  return opened;
}

/** @param {number} index */
export const selectCase = (index) =>
  want({ caseIndex: clamp(index, 0, (state.summary?.caseCount ?? 1) - 1) });

life.addEventListener("death", () => {
  const again = state.busy && suspect === state.text;
  suspect = state.text;
  toast(say(again ? "gave-up" : "restarted"), "");
  if (!again) return void want({ read: true, keep: true, step: lastStep() && state.step });
  update({ stale: true, summary: undefined, results: [], problem: undefined });
  settle();
});
