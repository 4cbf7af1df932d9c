// The built site in Chromium, driven by its accessible names. Clocks are read inside the page, so
// the driver's own delays are in no figure.

import { once } from "node:events";
import { createServer } from "node:http";
import { chromium } from "@playwright/test";
import sirv from "sirv";
import config from "../playwright.config.js";

/** One case of each is put through the page: open ground and corridors, few steps and many. */
export const PAGE_FAMILIES = [
  ...["reduce-maze", "reduce-loops", "reduce-snake", "fire-rubble", "fire-snake", "fire-spiral"],
  ...["swans-ponds", "swans-specks"],
];

/** These give the page a fine clock, and let it weigh its workers. */
const ISOLATION = new Map([
  ["Cross-Origin-Opener-Policy", "same-origin"],
  ["Cross-Origin-Embedder-Policy", "require-corp"],
]);

/** The path of every request so far. */
export const requests = [];
let running;

async function start() {
  const files = sirv("dist", { dev: true });
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.setHeaders(ISOLATION);
    if (request.url === "/blank") response.setHeader("Content-Type", "text/html").end("<p>");
    else files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const args = ["--enable-blink-features=ForceEagerMeasureMemory"];
  return { server, browser: await chromium.launch({ ...config.use.launchOptions, args }) };
}

export async function closeBrowser() {
  await running?.browser.close();
  running?.server.close();
  running = undefined;
}

async function open(path) {
  running ??= await start();
  const { locale, viewport, permissions } = config.use;
  const options = { locale, viewport, permissions, serviceWorkers: "block" };
  const page = await running.browser.newPage(options);
  await page.goto(`http://127.0.0.1:${running.server.address().port}/${path}`);
  return page;
}

/** An empty page whose global `gridlapse` is the wasm module. */
export async function openModule() {
  const page = await open("blank");
  await page.evaluate(async () => {
    globalThis.gridlapse = await import("/gridlapse.js");
    await gridlapse.default();
  });
  return page;
}

/** The playground, once it has drawn its first frame. Its global `nextFrame()` resolves with the
 * time at which the status "Step" next changes, which is when that step has been drawn. */
export async function openPlayground() {
  const page = await open("");
  const status = page.getByRole("status", { name: "Step", exact: true });
  await status.filter({ hasText: /\d/ }).waitFor();
  await status.evaluate((element) => {
    globalThis.nextFrame = () =>
      new Promise((resolve, reject) => {
        const before = element.textContent;
        const timer = setTimeout(reject, 60_000, new Error(`still showing "${before}"`));
        const observer = new MutationObserver(() => {
          if (element.textContent === before) return;
          resolve(performance.now());
          observer.disconnect();
          clearTimeout(timer);
        });
        observer.observe(element, { subtree: true, childList: true, characterData: true });
      });
  });
  return page;
}

export const control = (page, role, name) => page.getByRole(role, { name, exact: true });

/** Pastes `text` from the real clipboard. Returns the time from the key press to its frame. */
export async function pasteText(page, text) {
  await control(page, "textbox", "Map").selectText();
  await page.evaluate(async (text) => {
    await navigator.clipboard.writeText(text);
    globalThis.pasted = new Promise((resolve) => {
      const pressed = ({ key, timeStamp }) => {
        if (key !== "v") return;
        removeEventListener("keydown", pressed, true);
        resolve(nextFrame().then((drawn) => drawn - timeStamp));
      };
      addEventListener("keydown", pressed, true);
    });
  }, text);
  await page.keyboard.press("Control+v");
  return page.evaluate(() => pasted);
}

/** The playground, showing `text`. */
export async function openWith(text) {
  const page = await openPlayground();
  await pasteText(page, text);
  return page;
}

/** The best time of a `fillStyle` and a `fillRect` for each cell of the map in `text`. */
export async function plainRedraw(text) {
  const page = await open("blank");
  const best = await page.evaluate((text) => {
    const rows = text.split("\n").filter((line) => /^\D/.test(line));
    const canvas = document.body.appendChild(document.createElement("canvas"));
    [canvas.width, canvas.height] = [rows[0].length, rows.length];
    const context = canvas.getContext("2d");
    const redraw = () => {
      const start = performance.now();
      for (const [y, row] of rows.entries()) {
        for (let x = 0; x < row.length; x++) {
          context.fillStyle = row[x] === "." ? "#fff" : "#333";
          context.fillRect(x, y, 1, 1);
        }
      }
      // A canvas puts its work off until the pixels are wanted.
      context.getImageData(0, 0, 1, 1);
      return performance.now() - start;
    };
    return Math.min(redraw(), redraw());
  }, text);
  await page.close();
  return best;
}
