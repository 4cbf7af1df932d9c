// Prints the table of speed and size goals: `./dev bench [ROW...] [--only PREFIX] [--list]`.
//
// A row is a function that takes its samples and returns lines of `{ what, goal, measured, met }`.
// A missed goal is a result, not an error; a wrong answer is an error.

import { parseArgs } from "node:util";
import { closeBrowser } from "./browser.js";
import { cli, memory, oneCore, tenfold } from "./rows/cli.js";
import { drain, wasm } from "./rows/library.js";
import { motion } from "./rows/motion.js";
import { paste, seek } from "./rows/response.js";
import { leak, size } from "./rows/weight.js";

const ROWS = {
  ...{ cli, "one-core": oneCore, wasm, paste, seek, motion },
  ...{ drain, memory, size, leak, tenfold },
};

const { values, positionals } = parseArgs({
  options: { list: { type: "boolean" }, only: { type: "string", default: "" } },
  allowPositionals: true,
});
const names = positionals.length ? positionals : Object.keys(ROWS);
if (values.list || !names.every((name) => Object.hasOwn(ROWS, name))) {
  console.log(`The rows are: ${Object.keys(ROWS).join(" ")}`);
  process.exit(values.list ? 0 : 2);
}

const choose = (families) => families.filter((family) => family.startsWith(values.only));
const table = [["what", "goal", "measured", "met"]];
for (const name of names) {
  console.error(`\n${name}`);
  for (const { what, goal, measured, met } of await ROWS[name](choose, values.only)) {
    table.push([what, goal, measured, met ? "yes" : "NO"]);
  }
  await closeBrowser();
}

const widths = table[0].map((_, column) => Math.max(...table.map((line) => line[column].length)));
const rule = widths.map((width) => "-".repeat(width));
console.log();
for (const line of table.toSpliced(1, 0, rule)) {
  console.log(`| ${line.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`);
}
