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

/** Runs in the browser: pastes the texts in turn, fifty times in all. */
async function pasteFifty(box, texts) {
  for (let load = 0; load < 50; load++) {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", texts[load % texts.length]);
    const drawn = nextFrame();
    box.select();
    const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
    box.dispatchEvent(paste);
    await drawn;
  }
}

/** The megabytes of the tab's whole process, and of the wasm memory in it. */
async function weigh(page) {
  // This collects the page's and the worker's garbage. Its own figure leaves wasm memory out.
  await page.evaluate(() => performance.measureUserAgentSpecificMemory());
  const devtools = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const resident = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => readFileSync(`/proc/${id}/status`, "utf8").match(/VmRSS:\s*(\d+)/)[1] * 1024);
  const wasm = await page.workers()[0].evaluate(async () => {
    const { started } = await import(new URL("module.js", location.href));
    return (await started).memory.buffer.byteLength;
  });
  return { tab: Math.max(...resident) / 1e6, wasm: wasm / 1e6 };
}

export async function leak() {
  const page = await openPlayground();
  const texts = [firstCase("fire-rubble"), firstCase("swans-ponds")];
  const weights = [];
  for (const loads of [50, 100, 150, 200]) {
    await control(page, "textbox", "Map").evaluate(pasteFifty, texts);
    const weight = await weigh(page);
    note(`${loads} loads`, `tab ${mb(weight.tab)}`, `wasm ${mb(weight.wasm)}`);
    weights.push(weight);
  }
  const [first, last] = [weights[0], weights.at(-1)];
  const parts = Object.keys(first);
  return [
    {
      what: "memory over 200 loads",
      goal: "level: within 10% of that after 50",
      measured: parts.map((part) => `${part} ${mb(first[part])} to ${mb(last[part])}`).join(", "),
      met: parts.every((part) => last[part] <= 1.1 * first[part]),
    },
  ];
}
