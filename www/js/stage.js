// The frame loop. One frame is asked for at a time, always of the latest state, so none queues.

import { noteFrame } from "./background.js";
import { $ } from "./dom.js";
import { desk, latest } from "./engine.js";
import { paint } from "./overlay.js";
import { lastStep, run, state, update, watch } from "./state.js";
import { canvas, size } from "./view.js";

/** @import { FrameRequest } from "../gridlapse.js" */

/** Cells of this many CSS pixels have room for a number. */
const NUMBERED = 20;
/** Milliseconds that an exact frame may take before play settles for an earlier step's path. */
const AFFORDABLE = 9;

/** A tool's own picture of the same view, drawn with each frame.
 * @type {{ draw?: (request: FrameRequest) => Promise<unknown> }} */
export const companion = {};
let exact = { at: 0, cost: 0 };

/** @returns {FrameRequest} */
function wanted() {
  const { view, step, frame, shown, stale } = state;
  const ratio = devicePixelRatio;
  const large = shown !== undefined && shown.rows * shown.cols > 20_000;
  const skipping = state.playing && step > (frame?.step ?? step) + 1;
  const recent = performance.now() - exact.at < Math.max(400, 25 * exact.cost);
  return {
    width: Math.round(size.width * ratio),
    height: Math.round(size.height * ratio),
    scale: view.scale * ratio,
    left: Math.round(view.left * ratio),
    top: Math.round(view.top * ratio),
    dark: state.dark,
    step,
    // A step's own frame comes before its layers, because it carries the step's caption.
    layer: frame?.step === step ? state.layer : undefined,
    phase: state.phase,
    hurry: skipping && large && exact.cost > AFFORDABLE && recent,
    numbers: view.scale >= NUMBERED && !state.drawing,
    cursor: stale ? undefined : state.cursor,
    verdict: !stale && step === lastStep() && !state.marks?.length,
    faults: state.marks,
  };
}

export const redraw = latest(async () => {
  const { shown, busy } = state;
  const request = wanted();
  if (!shown || busy || !request.width || !request.height) return;
  noteFrame();
  const began = performance.now();
  const [drawn] = await Promise.all([desk.draw(request), run() && companion.draw?.(request)]);
  noteFrame();
  if (!drawn || shown !== state.shown) return;
  const { step = 0, layer } = request;
  if (!request.hurry && step !== state.frame?.step) {
    exact = { at: began, cost: performance.now() - began };
  }
  paint(canvas, drawn.picture, request);
  update({ frame: "caption" in drawn && !state.stale ? { ...drawn, step, layer } : undefined });
  if (layer === undefined && state.layer !== undefined && run()) redraw();
});

watch(["busy", "step", "layer", "phase", "playing", "view", "cursor"], redraw);
watch(["dark", "marks", "drawing"], redraw);
watch(["stale"], () => $("stage").classList.toggle("stale", state.stale));
watch(["busy"], () => document.body.classList.toggle("busy", state.busy));

/** Redraws when the window moves to a screen of another density. */
function watchDensity() {
  const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  density.addEventListener("change", () => [watchDensity(), redraw()], { once: true });
}
watchDensity();
