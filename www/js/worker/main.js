// The worker's door: it calls any method of the module or of a handle, and answers in order.

import * as desk from "./desk.js";
import { loadWhole, started, wasm } from "./module.js";

/** Handles that calls have returned, until they are freed. @type {Record<string, unknown>} */
const handles = {};
let made = 0;

/** @param {string} target @returns {any} */
const find = (target) => ({ wasm, desk, ...desk.held(), ...handles })[target];

/** Whether a call is a tool's. A handle that the page reads for itself will be used by one.
 * @param {import("../engine.js").Call} call */
const needsWhole = ({ target, method }) =>
  method === "read" || (find(target) && !(method in find(target)));

/** @param {import("../engine.js").Call} call */
function answer({ target, method, args }) {
  const object = find(target);
  const member = object?.[method];
  const value = typeof member === "function" ? member.apply(object, args) : member;
  if (method === "free") delete handles[target];
  if (!value?.free) return { value };
  handles[++made] = value;
  return { handle: String(made) };
}

let ready = started.then(async () => {
  const lock = `gridlapse ${Math.random()}`;
  // The lock is never let go of, so the page gets it only when this worker has ended.
  const hold = (/** @type {(value: void) => void} */ held) =>
    navigator.locks.request(lock, () => new Promise(() => held())).catch(held);
  if (navigator.locks) await new Promise(hold);
  postMessage({ lock });
});

// Anything but a `Problem` leaves the module unusable, so it is reported as the worker's death.
ready.catch(reportError);
self.onmessage = ({ data }) => {
  ready = ready.then(() => reply(data).catch(reportError));
};

let whole = false;

/** @param {import("../engine.js").Call} call */
async function reply(call) {
  const run = () => desk.attempt(() => answer(call));
  let outcome = whole || !needsWhole(call) ? run() : undefined;
  // The lean module reads only the judges' own forms.
  if (!outcome || (!whole && call.method === "open" && !desk.held().input)) {
    whole = true;
    await loadWhole();
    desk.move();
    outcome = run();
  }
  const { value } = outcome.value ?? {};
  const pixels = (value?.picture ?? value)?.pixels;
  postMessage(outcome.value ?? outcome, { transfer: pixels ? [pixels.buffer] : [] });
}
