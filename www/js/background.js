// Work that can wait goes to the worker a slice at a time, in the gaps between frames.

import { state } from "./state.js";

/** Milliseconds without a frame that count as a gap. */
const GAP = 40;
/** The longest wait for one. Play leaves no gaps, and is not held up by a slice as a seek is. */
const patience = () => (state.playing ? 150 : 1500);

let lastFrame = -GAP;
let queue = Promise.resolve();

export function noteFrame() {
  lastFrame = performance.now();
}

async function gap() {
  const began = performance.now();
  while (performance.now() < Math.min(lastFrame + GAP, began + patience())) {
    await new Promise((wake) => setTimeout(wake, GAP / 2));
  }
}

/** Works through `items` for as long as they are `wanted`.
 * @template T @param {number[]} items @param {() => boolean} wanted
 * @param {(items: number[]) => Promise<T[]>} slice Does the first few.
 * @param {(items: number[], values: T[]) => void} take Receives them. */
export async function inSlices(items, wanted, slice, take) {
  for (let done = 0; done < items.length && wanted(); ) {
    const turn = queue.then(gap).then(async () => {
      const some = items.slice(done, done + 2000);
      const values = wanted() ? await slice(some) : [];
      done += values.length;
      if (wanted()) take(some, values);
    });
    queue = turn.catch(() => {});
    await turn;
  }
}
