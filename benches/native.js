// Inputs, the baseline, and the time and memory of a whole process.

import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync } from "node:fs";

export const SOLVE = ["target/release/gridlapse", "solve"];
export const ONE_CORE = ["taskset", "-c", "0"];
/** Milliseconds. Below this, starting the baseline is much of its time, so no ratio is taken. */
export const SHORTEST_SCORED = 10;

const probe = (...args) =>
  JSON.parse(
    execFileSync("python3", ["-B", "benches/probe.py", ...args.map(String)], { stdio: "pipe" }),
  );

export const puzzleOf = (family) => family.split("-")[0];
export const families = () => probe("families");
export const baseline = (family) => [probe("baseline"), puzzleOf(family)];

/** The path of a family's input, which is made once. Without `side` it has the judge's size. */
export const inputFile = (family, side) => probe("input", family, ...(side ? [side] : []));

/** The first case of a family's input, as a whole input. */
export function firstCase(family, side) {
  const text = readFileSync(inputFile(family, side), "utf8");
  const [, count, first] = text.match(/^(\d+\n)?([\d ]+\n\D+)/);
  return count ? `1\n${first}` : first;
}

/** The best time of `command` reading `file`, and the hash of what it printed. */
export const time = (command, file, runs = 5) => probe("time", runs, file, ...command);

/** The peak resident megabytes of `command` reading `file`, on one core. */
export function peakMemory(command, file) {
  const input = openSync(file);
  const [program, ...args] = [...ONE_CORE, "/usr/bin/time", "-f", "%M", ...command];
  const { status, stderr } = spawnSync(program, args, { stdio: [input, "ignore", "pipe"] });
  closeSync(input);
  if (status !== 0) throw new Error(`${command.join(" ")} failed on ${file}: ${stderr}`);
  return (Number(String(stderr).trim().split("\n").at(-1)) * 1024) / 1e6;
}
