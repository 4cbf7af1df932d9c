// The examples of docs/javascript.md: blocks of code, each followed by a block of what it shows.

import { readFileSync } from "node:fs";

/** @param {"js" | "html"} language */
export function examples(language) {
  const manual = readFileSync(new URL("../../docs/javascript.md", import.meta.url), "utf8");
  const blocks = [...manual.matchAll(/^```(\w+)\n(.*?)^```/gms)];
  const found = blocks.flatMap(([, tag, code], at) =>
    tag === language ? [{ code, shows: blocks[at + 1][2] }] : [],
  );
  if (!found.length) throw new Error(`the manual has no ${language} example`);
  return found;
}
