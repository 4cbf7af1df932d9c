// What the page costs to download, and to keep open.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { control, openPlayground, requests } from "../browser.js";
import { mb, note } from "../figures.js";
import { firstCase } from "../native.js";

const gzipped = (path) => gzipSync(readFileSync(path)).length / 1000;
const total = (paths) => paths.reduce((sum, path) => sum + gzipped(path), 0);
const kb = (size) => `${size.toFixed(1)} KB`;

export async function size() {
  requests.length = 0;
  await openPlayground();
  const all = readdirSync("dist", { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const asked = requests.map((path) => join("dist", path === "/" ? "index.html" : path));
  const first = all.filter((path) => asked.includes(path));
  for (const [kind, paths] of Map.groupBy(first, (path) => path.split(".").at(-1))) {
    note(kind, kb(total(paths)), `${paths.length} files`);
  }
  const measured = `${kb(total(first))}; all of dist/ ${kb(total(all))}`;
  return [{ what: "first load", goal: "150 KB gzipped", measured, met: total(first) <= 150 }];
}

/** Runs in the browser: pastes the texts in turn, and weighs the page with its worker. */
async function loadAndWeigh(box, { texts, loads }) {
  for (let load = 0; load < loads; load++) {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", texts[load % texts.length]);
    const drawn = nextFrame();
    box.select();
    const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
    box.dispatchEvent(paste);
    await drawn;
  }
  return (await performance.measureUserAgentSpecificMemory()).bytes / 1e6;
}

export async function leak() {
  const page = await openPlayground();
  const texts = [firstCase("fire-rubble"), firstCase("swans-ponds")];
  const box = control(page, "textbox", "Map");
  const weights = [];
  for (const count of [50, 100, 150, 200]) {
    weights.push(await box.evaluate(loadAndWeigh, { texts, loads: 50 }, { timeout: 0 }));
    note(`${count} loads`, mb(weights.at(-1)));
  }
  const [first, last] = [weights[0], weights.at(-1)];
  return [
    {
      what: "memory over 200 loads",
      goal: "level: within 10% of that after 50",
      measured: `${mb(first)} after 50, ${mb(last)} after 200`,
      met: last <= 1.1 * first,
    },
  ];
}
