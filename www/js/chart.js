// The chart over the timeline. The run takes most of the width, exactly above the slider; what
// another target would go on to do is squeezed into the rest.

import { inSlices } from "./background.js";
import { $, make, set } from "./dom.js";
import { desk } from "./engine.js";
import { seek } from "./player.js";
import { clamp, overview, run, state, watch } from "./state.js";
import { setTarget } from "./target.js";
import { say } from "./words.js";

const plot = $("plot");
const handle = $("handle");
/** `share` of the width holds the steps up to `last`. It stays put while the target is dragged. */
let axis = { last: 0, steps: 0, share: 1, least: 0, most: 0 };
/** @type {Map<number, Uint32Array>} */
let samples = new Map();
let columns = 1;
const columnsNow = () => Math.max(1, Math.floor(plot.clientWidth / 2));
/** The drag of the target in progress. @type {object | undefined} */
let drag;

/** A step's place across the chart, from 0 to 1. @param {number} step */
function across(step) {
  const { last, steps, share } = axis;
  if (step <= last) return last && (share * step) / last;
  return share + ((1 - share) * (step - last)) / (steps - last);
}

/** @param {number} x */
function stepAt(x) {
  const { last, steps, share } = axis;
  if (x <= share) return Math.round((x / share) * last);
  return Math.round(last + ((x - share) / (1 - share)) * (steps - last));
}

/** A value's place down the chart, from 0 to 1. @param {number} value */
const down = (value) => clamp((axis.most - value) / (axis.most - axis.least || 1), 0, 1);

function drawLines() {
  const points = [...samples].sort(([a], [b]) => a - b);
  const lines = ((points.length && overview()?.chart.series) || []).flatMap((series, at) => {
    const line = points.map(([step, values]) => `${across(step)} ${down(values[at])}`).join("L");
    const end = across(points.at(-1)?.[0] ?? 0);
    return [`M0 1.1L${line}V1.1H${end}Z`, `M${line}`].map((d, edge) => {
      const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
      set(path, { d, class: edge ? "line" : "area" });
      path.style.setProperty("--ink", colour(series));
      return path;
    });
  });
  $("lines").replaceChildren(...lines);
}

/** A series' ink, made light or dark enough to be seen as a thin line. */
const colour = (/** @type {import("../gridlapse.js").Series} */ { light, dark }) =>
  `oklch(from #${(state.dark ? dark : light).toString(16).padStart(6, "0")} clamp(0.62, l, 0.7) c h)`;

function drawKey() {
  const names = (overview()?.chart.series ?? []).map((series) => {
    const name = say(series.name);
    name.style.setProperty("--ink", colour(series));
    return name;
  });
  const span = overview()
    ? `${axis.least.toLocaleString("en")}–${axis.most.toLocaleString("en")}`
    : "";
  $("series").replaceChildren(...names, make("small", {}, span));
}

function placeTarget() {
  const [name, target] = [state.puzzle?.target, state.shown?.target];
  const { least, most } = axis;
  handle.hidden = !overview()?.chart.targetSpacing;
  $("chart").classList.toggle("targeted", Boolean(name));
  handle.style.top = `${100 * down(target ?? most)}%`;
  handle.ariaLabel = name ?? "";
  handle.ariaValueText = `${name} = ${target ?? "?"}`;
  $("handle-name").textContent = handle.ariaValueText;
  const now = clamp(target ?? most, least, most);
  set(handle, { "aria-valuemin": least, "aria-valuemax": most, "aria-valuenow": now });
}

function lay() {
  const current = overview() && run();
  if (drag) return placeTarget();
  const { steps = 0, least = 0, most = 0 } = overview()?.chart ?? {};
  const last = current?.lastStep ?? 0;
  const share = last < steps ? (last ? Math.max(0.75, last / steps) : 0.05) : 1;
  axis = { last, steps, share, least, most };
  $("chart").style.setProperty("--share", String(share));
  placeTarget();
  drawKey();
  placeHead();

  // Every second pixel column, coarse to fine, so that the whole shape shows at once.
  columns = columnsNow();
  const wanted = new Set([0, last, steps]);
  for (let stride = 512; stride >= 1; stride /= 2) {
    for (let x = 0; x < columns; x += stride) wanted.add(stepAt(x / columns));
  }
  const mine = new Map();
  samples = mine;
  if (!current || steps > columns) drawLines();
  const going = () => samples === mine && !state.busy && current === run();
  $("chart").ariaBusy = String(Boolean(run()));
  inSlices(current ? [...wanted] : [], going, desk.sampleSome, (taken, values) => {
    for (const [at, value] of values.entries()) mine.set(taken[at], value);
    $("chart").ariaBusy = String(mine.size < wanted.size);
    drawLines();
  });
}

function placeHead() {
  $("head").style.left = `${100 * across(state.step)}%`;
}

/** Asks for the possible target nearest to `value`, and shows where it leads. @param {number} value */
async function aim(value, group = {}) {
  const spacing = overview()?.chart.targetSpacing ?? 1;
  const { least, most } = axis;
  seek(Infinity);
  await setTarget(
    least + spacing * Math.round((clamp(value, least, most) - least) / spacing),
    group,
  );
  seek(Infinity);
}

plot.onpointerdown = (event) => {
  const box = plot.getBoundingClientRect();
  const held = handle.contains(/** @type {Node} */ (event.target));
  const scrub = (/** @type {PointerEvent} */ { clientX }) =>
    clientX < box.right + 8 && seek(stepAt(clamp((clientX - box.left) / box.width, 0, 1)));
  plot.setPointerCapture(event.pointerId);
  if (!held) scrub(event);
  plot.onpointermove = (move) => {
    if (!held) return void scrub(move);
    if (!drag && Math.abs(move.clientY - event.clientY) < 3) return;
    drag ??= {};
    aim(axis.most - ((move.clientY - box.top) / box.height) * (axis.most - axis.least), drag);
  };
  plot.onlostpointercapture = () => {
    plot.onpointermove = null;
    if (held && !drag) scrub(event);
    if (!drag) return;
    drag = undefined;
    lay();
  };
};

handle.onkeydown = (event) => {
  const { least, most } = axis;
  const spacing = overview()?.chart.targetSpacing ?? 1;
  const change = { Up: 1, Right: 1, Down: -1, Left: -1, Home: -most, End: most }[
    event.key.replace("Arrow", "")
  ];
  if (!change) return;
  event.preventDefault();
  aim(clamp(state.shown?.target ?? most, least, most) + change * spacing);
};

watch(["busy", "overview"], () => state.busy || lay());
watch(["step"], placeHead);
new ResizeObserver(() => Math.abs(columnsNow() - columns) > columns / 3 && lay()).observe(plot);
watch(["dark"], () => [drawLines(), drawKey()]);
