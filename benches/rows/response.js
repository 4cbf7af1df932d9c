// How long the page takes to answer a paste or a seek, as a share of one plain redraw.

import * as browser from "../browser.js";
import { most, ms, note, percentile, perPuzzle } from "../figures.js";
import { firstCase } from "../native.js";

const redraws = new Map();

/** Lines for a delay that `measure` finds from a text, and that may be 1/`parts` of a redraw. */
async function againstRedraw(what, parts, families, measure) {
  const samples = [];
  for (const family of families) {
    const text = firstCase(family);
    if (!redraws.has(family)) redraws.set(family, await browser.plainRedraw(text));
    const redraw = redraws.get(family);
    const delays = await measure(text);
    const figures = Object.entries(delays).map(([name, delay]) => `${name} ${ms(delay)}`);
    note(family, `plain redraw ${ms(redraw)}`, ...figures);
    const delay = Math.max(...Object.values(delays));
    samples.push({ family, delay, share: delay / redraw });
  }
  return perPuzzle(what, `at most 1/${parts} of a plain redraw`, samples, (own) => {
    const { family, delay, share } = most(own, "share");
    return {
      measured: `1/${(1 / share).toFixed(1)}, ${ms(delay)} (${family})`,
      met: share <= 1 / parts,
    };
  });
}

/** Each paste is the first in its page, so the solver is cold. With no `wait` after the page opens,
 * the browser is still busy with that too. */
async function timePastes(text, wait) {
  const delays = [];
  for (let run = 0; run < 5; run++) {
    const page = await browser.openPlayground();
    await page.waitForTimeout(wait);
    delays.push(await browser.pasteText(page, text));
    await page.close();
  }
  return { "median paste": percentile(delays, 0.5) };
}

/** Runs in the browser: seeks to scattered steps, and steps back from each. */
async function seekAndStepBack([timeline, back]) {
  const timed = async (act) => {
    await new Promise(requestAnimationFrame);
    const [drawn, start] = [nextFrame(), performance.now()];
    act();
    return (await drawn) - start;
  };
  const delays = { seeks: [], backs: [] };
  for (let turn = 1; turn <= 60; turn++) {
    // Multiples of the golden ratio scatter evenly, and the same way on every run.
    const step = Math.ceil(((turn * 0.618034) % 1) * Number(timeline.max));
    if (step === timeline.valueAsNumber) continue;
    const seek = () => {
      timeline.valueAsNumber = step;
      timeline.dispatchEvent(new Event("input", { bubbles: true }));
    };
    delays.seeks.push(await timed(seek));
    delays.backs.push(await timed(() => back.click()));
  }
  return delays;
}

async function timeSeeks(text) {
  const page = await browser.openWith(text);
  const { seeks, backs } = await page.evaluate(seekAndStepBack, [
    await browser.control(page, "slider", "Timeline").elementHandle(),
    await browser.control(page, "button", "Step back").elementHandle(),
  ]);
  await page.close();
  return { seek: percentile(seeks, 0.95), "step back": percentile(backs, 0.95) };
}

export async function paste(choose) {
  const after = (wait, what) =>
    againstRedraw(what, 4, choose(browser.PAGE_FAMILIES), (text) => timePastes(text, wait));
  return [
    ...(await after(1000, "paste to first frame")),
    ...(await after(0, "the same as the page opens")),
  ];
}

export const seek = (choose) =>
  againstRedraw("seek or step back, p95", 30, choose(browser.PAGE_FAMILIES), timeSeeks);
