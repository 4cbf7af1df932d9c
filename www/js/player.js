// Play goes by the clock: a position between steps says which step, phase and layer to show.

import { $, field } from "./dom.js";
import { board } from "./engine.js";
import { settled } from "./reading.js";
import { calm, clamp, lastStep, run, state, update, watch } from "./state.js";
import { word } from "./words.js";

/** Steps a second: the slowest speed, and the fastest at which a step's layers can be seen. */
const SLOWEST = 0.2;
const LAYERED = 2;
/** The share of a layered step that its own animation takes, and the share at which layers end. */
const [OPENING, CLOSING] = [0.22, 0.88];

const speed = field("speed");
let speedChosen = false;
let animation = 0;

/** The fastest speed plays any run in a few seconds. */
const range = () => Math.log(Math.max(lastStep() / 3, 30) / SLOWEST);
const rate = () => SLOWEST * Math.exp((speed.valueAsNumber / 100) * range());
const layered = () => state.layers && Boolean(state.puzzle?.landmark);

function showSpeed() {
  if (!speedChosen) {
    const natural = layered() ? 0.5 : Math.max(2, lastStep() / 25);
    speed.valueAsNumber = (100 * Math.log(natural / SLOWEST)) / range();
  }
  const count = Number(rate().toPrecision(2)).toLocaleString("en");
  speed.ariaValueText = word("rate", { count });
  $("rate").textContent = speed.ariaValueText;
}

/** Shows `step` when `part` of its time has passed, at `pace` steps a second.
 * @param {number} step @param {number} part @param {number} pace */
function show(step, part, pace) {
  const searching = layered() && pace <= LAYERED;
  if (searching && part > OPENING && part < 1) {
    const last = state.frame?.lastLayer ?? 0;
    const layer = ((part - OPENING) / (CLOSING - OPENING)) * last;
    const phase = calm.matches || layer >= last + 1 ? 1 : layer % 1;
    return update({ step, layer: Math.min(Math.floor(layer), last), phase });
  }
  const length = searching ? OPENING : Math.min(1, 0.4 * pace);
  const phase = calm.matches || pace > 20 ? 1 : Math.min(1, 0.25 + (0.75 * part) / length);
  update({ step, layer: undefined, phase });
}

/** Runs from the present step to the end of step `end`. @param {number} end @param {() => number} pace */
function animate(end, pace) {
  let position = state.step;
  let before = performance.now();
  const tick = () => {
    const now = performance.now();
    position += ((now - before) / 1000) * pace();
    before = now;
    if (position >= end) return seek(end);
    animation = requestAnimationFrame(tick);
    show(Math.floor(position) + 1, position % 1, pace());
  };
  cancelAnimationFrame(animation);
  tick();
}

/** Stops, and shows `step` exactly. @param {number} step @param {number} [layer] */
export function seek(step, layer) {
  cancelAnimationFrame(animation);
  if (run()) update({ step: clamp(step, 0, lastStep()), layer, phase: 1, playing: false });
}

export function forward() {
  if (state.step >= lastStep()) return seek(state.step);
  update({ playing: false });
  animate(state.step + 1, () => (layered() ? 0.6 : 3));
}

export function toggle() {
  if (state.playing || !lastStep()) return seek(state.step);
  if (state.step === lastStep()) seek(0);
  update({ playing: true });
  animate(lastStep(), rate);
}

/** Goes to the next or previous landmark. @param {boolean} ahead */
async function leap(ahead) {
  const { shown } = state;
  const found = run() && (await board.landmark(state.step, ahead));
  if (shown === state.shown) seek(found ?? (ahead ? lastStep() : 0));
}

const actions = {
  play: toggle,
  forward,
  back: () => seek(state.step - 1),
  first: () => seek(0),
  last: () => seek(lastStep()),
  "leap-forward": () => leap(true),
  "leap-back": () => leap(false),
};
// A press that comes while a text is being read is meant for that text.
for (const [id, act] of Object.entries(actions))
  $(id).onclick = () => settled().then(() => void act());

speed.oninput = () => {
  speedChosen = true;
  showSpeed();
};
watch(["shown", "layers", "language"], showSpeed);
watch(["busy"], () => {
  if (!state.busy) return;
  cancelAnimationFrame(animation);
  update({ layer: undefined, phase: 1 });
});
