// The wasm module. The page starts on a lean build, and changes to the whole one when a tool is used.

import startLean, * as lean from "../../gridlapse-lean.js";

/** @import * as Whole from "../../gridlapse.js" */

export let wasm = /** @type {typeof Whole} */ (/** @type {unknown} */ (lean));

export const started = startLean();

/** Handles made before this belong to the lean module, and lack the tools' methods. */
export async function loadWhole() {
  const whole = await import("../../gridlapse.js");
  await whole.default();
  wasm = whole;
}
