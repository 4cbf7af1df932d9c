// The worker's door: it calls any method of the module or of a handle, and answers in order.

import init, * as wasm from "../../gridlapse.js";
import * as desk from "./desk.js";

/** Handles that calls have returned, until they are freed. @type {Record<string, unknown>} */
const handles = {};
let made = 0;

/** @param {import("../engine.js").Call} call */
function answer({ target, method, args }) {
  /** @type {any} */
  const object = { wasm, desk, ...desk.held(), ...handles }[target];
  const member = object?.[method];
  const value = typeof member === "function" ? member.apply(object, args) : member;
  if (method === "free") delete handles[target];
  if (!value?.free) return { value };
  handles[++made] = value;
  return { handle: String(made) };
}

const ready = init().then(async () => {
  const lock = `gridlapse ${Math.random()}`;
  // The lock is never let go of, so the page gets it only when this worker has ended.
  const hold = (/** @type {(value: void) => void} */ held) =>
    navigator.locks.request(lock, () => new Promise(() => held())).catch(held);
  if (navigator.locks) await new Promise(hold);
  postMessage({ lock });
});

// Anything but a `Problem` leaves the module unusable, so it is reported as the worker's death.
ready.catch(reportError);
self.onmessage = async ({ data }) => {
  await ready;
  try {
    const reply = desk.attempt(() => answer(data));
    const { value } = reply.value ?? {};
    const pixels = (value?.picture ?? value)?.pixels;
    postMessage(reply.value ?? reply, { transfer: pixels ? [pixels.buffer] : [] });
  } catch (error) {
    reportError(error);
  }
};
