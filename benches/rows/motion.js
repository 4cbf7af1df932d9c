// The frame rate while the picture moves. The worker draws, so the main thread could keep its rate
// with a picture that stands still: new pictures are counted too.

import { setTimeout as sleep } from "node:timers/promises";
import { control, openWith, PAGE_FAMILIES } from "../browser.js";
import { least, note, perPuzzle } from "../figures.js";
import { firstCase } from "../native.js";

/** Milliseconds of each kind of motion. */
const SPELL = 1500;

/** Runs in the browser: counts frames, pictures and long tasks from now on. */
function startCounting() {
  globalThis.counts = { frames: 0, pictures: 0, longTasks: 0 };
  const tick = () => {
    counts.frames++;
    requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function (...args) {
    counts.pictures++;
    putImageData.apply(this, args);
  };
  new PerformanceObserver((tasks) => {
    counts.longTasks += tasks.getEntries().length;
  }).observe({ type: "longtask" });
}

/** Repeats `act` for a spell. Returns frames and pictures a second, and the long tasks. */
async function during(page, act) {
  const read = () => page.evaluate(() => ({ ...counts, now: performance.now() }));
  const before = await read();
  for (let turn = 0, end = Date.now() + SPELL; Date.now() < end; turn++) await act(turn);
  const after = await read();
  const grown = (key) => after[key] - before[key];
  const rate = (key) => (1000 * grown(key)) / grown("now");
  return { frames: rate("frames"), pictures: rate("pictures"), longTasks: grown("longTasks") };
}

async function spells(page) {
  const wait = () => sleep(SPELL);
  const play = async () => {
    await control(page, "button", "Play").click();
    const spell = await during(page, wait);
    await control(page, "slider", "Timeline").press("Home");
    return spell;
  };
  const found = { play: await play() };
  await control(page, "slider", "Speed").press("End");
  found["fastest play"] = await play();

  const timeline = control(page, "slider", "Timeline");
  await timeline.fill(String((await timeline.getAttribute("max")) >> 1));
  const box = await page.locator("canvas").first().boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  found.pan = await during(page, (turn) =>
    page.mouse.move(x + 80 * Math.sin(turn / 8), y + 80 * Math.cos(turn / 8)),
  );
  await page.mouse.up();
  found.zoom = await during(page, (turn) => page.mouse.wheel(0, turn % 30 < 15 ? -100 : 100));
  return found;
}

export async function motion(choose) {
  const samples = [];
  for (const family of choose(PAGE_FAMILIES)) {
    const page = await openWith(firstCase(family));
    await page.evaluate(startCounting);
    const idle = await during(page, () => sleep(SPELL));
    for (const [kind, spell] of Object.entries(await spells(page))) {
      const { frames, pictures, longTasks } = spell;
      if (!pictures) throw new Error(`nothing was drawn in ${kind} of ${family}`);
      const rates = `${frames.toFixed(0)} of ${idle.frames.toFixed(0)} frames a second`;
      note(family, kind, rates, `${pictures.toFixed(0)} new pictures`, `${longTasks} long tasks`);
      samples.push({ family, kind, longTasks, share: frames / idle.frames });
    }
    await page.close();
  }
  const goal = "90% of the idle frame rate, no task over 50 ms";
  return perPuzzle("play, pan and zoom", goal, samples, (own) => {
    const { family, kind, share } = least(own, "share");
    const longTasks = own.reduce((sum, sample) => sum + sample.longTasks, 0);
    return {
      measured: `${Math.floor(100 * share)}% (${family}, ${kind}); ${longTasks} long tasks`,
      met: share >= 0.9 && longTasks === 0,
    };
  });
}
