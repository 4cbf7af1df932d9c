// Node cannot fetch a file, but it can read one at once, so here the module arrives ready to use.

import { readFileSync } from "node:fs";
import { initSync } from "./gridlapse.js";

initSync({ module: readFileSync(new URL("gridlapse_bg.wasm", import.meta.url)) });

export * from "./gridlapse.js";
export { default } from "./gridlapse.js";
