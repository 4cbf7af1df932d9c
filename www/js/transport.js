// What stands under the picture: the caption of the frame on show, the timeline and the buttons.

import { $, field } from "./dom.js";
import { seek } from "./player.js";
import { settled } from "./reading.js";
import { calm, lastStep, run, state, update, watch } from "./state.js";
import { word, write } from "./words.js";

/** Up to this many cells, the search after each step is played unless it is switched off. */
const SMALL = 2500;

const timeline = field("timeline");
const layer = field("layer");
let layersChosen = false;

watch(["shown", "stale"], () => {
  const { shown, puzzle } = state;
  timeline.max = String(lastStep());
  timeline.valueAsNumber = state.step;
  for (const id of ["play", "forward", "back", "first", "last", "timeline"]) {
    field(id).disabled = !run();
  }
  const landmark = run() && puzzle?.landmark;
  for (const id of ["leap-back", "leap-forward", "search"]) $(id).hidden = !landmark;
  if (shown && !layersChosen) update({ layers: shown.rows * shown.cols <= SMALL && !calm.matches });
});

watch(["puzzle", "language"], () => {
  const what = word(state.puzzle?.landmark ?? "");
  for (const id of ["leap-back", "leap-forward"]) {
    write(/** @type {HTMLElement} */ ($(id).lastElementChild), id, { what });
  }
});

watch(["step"], () => {
  timeline.valueAsNumber = state.step;
});

watch(["playing"], () => {
  $("play").classList.toggle("playing", state.playing);
  write(/** @type {HTMLElement} */ ($("play").lastElementChild), state.playing ? "pause" : "play");
  // A screen reader could not keep up.
  $("step").ariaLive = state.playing ? "off" : "polite";
});

watch(["frame"], () => {
  const { frame } = state;
  const searching = frame?.layer !== undefined;
  const count = frame ? `${frame.step} / ${lastStep()}` : "";
  // A pan draws frames too, and must not have the step read out again.
  if ($("count").textContent !== count) $("count").textContent = count;
  if (!searching) write($("caption"), frame?.caption ?? (state.stale ? "stale" : "broken"));
  $("stage").classList.toggle("lagging", Boolean(frame?.lagging));
  write($("layer-caption"), searching ? frame.caption : "");
  const last = frame?.lastLayer ?? 0;
  if (layer.max !== String(last)) layer.max = String(last);
  if (layer.valueAsNumber !== (state.layer ?? last)) layer.valueAsNumber = state.layer ?? last;
});

watch(["layers", "step"], () => {
  field("layers").checked = state.layers;
  $("search").classList.toggle("layered", state.layers && state.step > 0);
});

timeline.oninput = () => {
  const step = timeline.valueAsNumber;
  settled().then(() => seek(step));
};
layer.oninput = () => seek(state.step, layer.valueAsNumber);
$("layers").onchange = () => {
  layersChosen = true;
  update({ layers: field("layers").checked, layer: undefined });
};
