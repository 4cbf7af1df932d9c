// Which part of the map the canvas shows: fitting, zooming, panning and following.

import { $, field } from "./dom.js";
import { clamp, state, update, watch } from "./state.js";

/** CSS pixels: room for the rulers, and under the map; the largest fitted cell, and the largest cell of all. */
const [MARGIN, FOOT] = [26, 14];
const ROOMY = 84;
const CLOSEST = 160;

export const canvas = /** @type {HTMLCanvasElement} */ ($("picture"));
/** The canvas's size, in CSS pixels. */
export const size = { width: 0, height: 0 };

function whole() {
  const { rows = 1, cols = 1 } = state.shown ?? {};
  const width = Math.max(size.width - 2 * MARGIN, 20);
  const height = Math.max(size.height - MARGIN - FOOT, 20);
  let scale = Math.min(width / cols, height / rows, Math.max(ROOMY, size.height / 7));
  // Cells of whole device pixels are all the same size.
  const pixels = scale * devicePixelRatio;
  if (pixels >= 6) scale = Math.floor(pixels) / devicePixelRatio;
  return {
    scale,
    left: (size.width - cols * scale) / 2,
    top: MARGIN + (height - rows * scale) / 2,
  };
}

export const fit = () => update({ view: whole(), fitted: true });

/** Moves the view, keeping some of the map in it.
 * @param {number} right @param {number} down */
export function pan(right, down, { scale, left, top } = state.view) {
  const { rows = 1, cols = 1 } = state.shown ?? {};
  left = clamp(left + right, MARGIN - cols * scale, size.width - MARGIN);
  top = clamp(top + down, MARGIN - rows * scale, size.height - MARGIN);
  update({ view: { scale, left, top }, fitted: false });
}

/** Zooms about a point of the canvas. @param {number} factor */
export function zoom(factor, x = size.width / 2, y = size.height / 2) {
  const { scale, left, top } = state.view;
  const wanted = clamp(scale * factor, whole().scale / 2, CLOSEST);
  const growth = wanted / scale - 1;
  pan((left - x) * growth, (top - y) * growth, { scale: wanted, left, top });
}

/** Centres a cell that is near an edge of the canvas or beyond it.
 * @param {{ row: number, col: number }} cell */
export function reveal({ row, col }) {
  const { scale, left, top } = state.view;
  const right = size.width / 2 - left - (col + 0.5) * scale;
  const down = size.height / 2 - top - (row + 0.5) * scale;
  const lost = Math.abs(right) > size.width * 0.4 || Math.abs(down) > size.height * 0.4;
  if (lost && !state.fitted) pan(right, down);
}

/** The row and column under a point, which may be off the map. @param {{ x: number, y: number }} point */
export function posAt({ x, y }) {
  const { scale, left, top } = state.view;
  return { row: Math.floor((y - top) / scale), col: Math.floor((x - left) / scale) };
}

/** `row * cols + col`, if that is on the map. @param {{ row: number, col: number }} pos */
export function cellOf({ row, col }) {
  const { rows = 0, cols = 0 } = state.shown ?? {};
  return row >= 0 && col >= 0 && row < rows && col < cols ? row * cols + col : undefined;
}

/** @param {number} cell */
export function posOf(cell) {
  const cols = state.shown?.cols ?? 1;
  return { row: Math.floor(cell / cols), col: cell % cols };
}

function measure() {
  const { width, height } = canvas.getBoundingClientRect();
  const [right, down] = [width - size.width, height - size.height];
  if (!right && !down) return;
  Object.assign(size, { width, height });
  if (state.fitted) fit();
  else pan(right / 2, down / 2);
}

new ResizeObserver(measure).observe(canvas);
watch(["shown"], () => {
  const { rows = 1, cols = 1 } = state.shown ?? {};
  const scene = $("scene");
  scene.classList.toggle("tall", cols < 1.4 * rows);
  scene.style.setProperty("--shape", String(rows / cols));
  if (state.fitted) fit();
});
// Measured at once, so that a new map's first frame is not drawn at the old map's size.
watch(["busy"], () => state.busy || measure());
watch(["fitted"], () => canvas.classList.toggle("zoomed", !state.fitted));

let followed = "";
watch(["frame", "follow"], () => {
  // Only a new moment moves the view, so a paused picture can still be panned.
  const moment = state.follow ? `${state.frame?.step} ${state.frame?.layer}` : "";
  if (moment === followed) return;
  followed = moment;
  if (moment && state.frame) reveal(state.frame.focus);
});

$("fit").onclick = fit;
$("zoom-in").onclick = () => zoom(1.6);
$("zoom-out").onclick = () => zoom(1 / 1.6);
$("follow").onchange = () => {
  const follow = field("follow").checked;
  // A large map that is fitted has nothing to follow.
  if (follow && state.view.scale < 4) zoom(8 / state.view.scale);
  update({ follow });
};
