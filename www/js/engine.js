// The worker, as objects whose methods return promises. It is replaced if it dies or is overtaken.

/** @import * as Wasm from "../gridlapse.js" */
/** @import * as Desk from "./worker/desk.js" */
/**
 * @template T
 * @typedef {{ [K in keyof T]: T[K] extends (...args: infer A) => infer R
 *   ? (...args: A) => Promise<R extends { free(): void } ? Remote<R> : R>
 *   : () => Promise<T[K]> }} Remote
 */
/** @typedef {{ target: string, method: string, args: unknown[] }} Call */

/** The worker's `start` and `death`. */
export const life = new EventTarget();
/** What a call is rejected with when its worker goes. It is nobody's fault, so it is not logged. */
export const CANCELLED = new Error("cancelled");
addEventListener("unhandledrejection", (event) => {
  if (event.reason === CANCELLED) event.preventDefault();
});

/** Calls not yet answered, oldest first, as the worker answers them.
 * @type {{ call: Call, resolve: (value: unknown) => void, reject: (why: unknown) => void }[]} */
let pending = [];
let busySince = 0;
let started = false;
let worker = start();

function start() {
  const made = new Worker(new URL("worker/main.js", import.meta.url), { type: "module" });
  const died = () => {
    if (worker !== made) return;
    if (!started) return document.body.classList.add("unsupported");
    restart();
    life.dispatchEvent(new Event("death"));
  };
  started = false;
  made.onerror = died;
  made.onmessage = ({ data }) => {
    busySince = performance.now();
    if (data.lock) {
      started = true;
      // A worker that the browser ends says nothing, but it does let go of its lock.
      navigator.locks?.request(data.lock, died).catch(() => {});
    } else if (data.problem) pending.shift()?.reject(data.problem);
    else pending.shift()?.resolve(data.handle ? remote(data.handle) : data.value);
  };
  return made;
}

function restart() {
  worker.onmessage = null;
  worker.terminate();
  const overtaken = pending.slice(1).filter(({ call }) => call.target === "wasm");
  for (const entry of pending) if (!overtaken.includes(entry)) entry.reject(CANCELLED);
  pending = overtaken;
  worker = start();
  for (const { call } of pending) worker.postMessage(call);
}

/** Ends a job that would keep new input waiting. Returns whether the worker lost its input. */
export function interrupt() {
  const stuck = started && pending[0]?.call.target === "desk";
  if (!stuck || performance.now() - busySince < 400) return false;
  restart();
  return true;
}

/** @param {string} target @returns {any} */
function remote(target) {
  /** @type {(method: string) => (...args: unknown[]) => Promise<unknown>} */
  const sender =
    (method) =>
    (...args) =>
      new Promise((resolve, reject) => {
        if (!pending.length) busySince = performance.now();
        const call = { target, method, args };
        worker.postMessage(call);
        pending.push({ call, resolve, reject });
      });
  return new Proxy({}, { get: (_, key) => (key === "then" ? undefined : sender(String(key))) });
}

/** The module's functions. A failed call rejects with a `Problem`. @type {Remote<typeof Wasm>} */
export const wasm = remote("wasm");
/** The current text, read. @type {Remote<Wasm.Input>} */
export const input = remote("input");
/** The case on the canvas. @type {Remote<Wasm.Board>} */
export const board = remote("board");
/** @type {Remote<typeof Desk>} */
export const desk = remote("desk");

/** Makes `job` run one at a time: of the calls made meanwhile, only the latest is kept. A call
 * resolves when none is left.
 * @template {unknown[]} A @param {(...args: A) => Promise<unknown>} job */
export function latest(job) {
  /** @type {A | undefined} */
  let next;
  /** @type {Promise<void> | undefined} */
  let running;
  async function drain() {
    // Lets the other watchers of the same change have their say first.
    await undefined;
    while (next) {
      const taken = next;
      next = undefined;
      await job(...taken).catch((why) => why === CANCELLED || reportError(why));
    }
    running = undefined;
  }
  return (/** @type {A} */ ...args) => {
    next = args;
    running ??= drain();
    return running;
  };
}
