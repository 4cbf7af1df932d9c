// The current step as a PNG and the run as a GIF: the whole map, in the page's theme.

import * as page from "./context.js";

const { board, button, make, say, state } = page;

const progress = make("progress", { hidden: true });
const png = button("save-png", () => savePng(), "primary");
const gif = button("save-gif", () => saveGif());
const cancel = button("cancel", stop);
let filming = false;

function stop() {
  filming = false;
}

function refresh() {
  png.disabled = !page.run();
  gif.disabled = !page.run() || filming;
  progress.hidden = cancel.hidden = !filming;
}

async function savePng() {
  await page.settled();
  const { step, dark, puzzle } = state;
  if (!page.run()) return;
  const image = await board.picture(step, { dark });
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  page.download(`${puzzle?.id}-step-${step}.png`, await canvas.convertToBlob(), "image/png");
}

/** One frame is encoded a call, so the page's own frames go in between. */
async function saveGif() {
  await page.settled();
  const { dark, puzzle } = state;
  if (!page.run()) return;
  filming = true;
  Object.assign(progress, { value: 0, ariaLabel: page.word("save-gif") });
  refresh();
  cancel.focus();
  try {
    const job = await board.gif({ dark });
    // A job that has gone with its worker answers `undefined`.
    let done = 0;
    while (filming && done < 1) {
      progress.value = done;
      done = await job.advance();
    }
    if (filming && done) page.download(`${puzzle?.id}.gif`, await job.finish(), "image/gif");
    else await job.free();
  } finally {
    stop();
    refresh();
  }
}

page.watch(["shown", "stale"], refresh);

export function open() {
  refresh();
  const hint = make("small", {}, say("pictures-hint"));
  page.openPanel("pictures", [png, gif, progress, cancel, hint], stop);
}
