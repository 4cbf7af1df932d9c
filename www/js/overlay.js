// The renderer ships no font, so the cells' numbers and the rulers are written here.

import { state } from "./state.js";

/** @import { FrameRequest, Picture } from "../gridlapse.js" */

const FONT = "px ui-monospace, Menlo, Consolas, monospace";

/** Puts `picture` on `canvas`.
 * @param {HTMLCanvasElement} canvas @param {Picture} picture @param {FrameRequest} request */
export function paint(canvas, picture, request) {
  const { width, height } = request;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  pen.putImageData(new ImageData(picture.pixels, width, height), 0, 0);
  pen.textBaseline = "middle";
  pen.textAlign = "center";
  writeNumbers(pen, picture, request);
  writeRulers(pen, request);
}

/** One table's numbers stand in the middle; of two, the first is above the second.
 * @param {CanvasRenderingContext2D} pen @param {Picture} picture @param {FrameRequest} request */
function writeNumbers(pen, { numbers, tables }, { scale, left, top }) {
  let most = 0;
  for (let at = 3; at < numbers.length; at += 5) most = Math.max(most, numbers[at]);
  const two = tables.length > 1;
  const room = (scale * 1.45) / String(most).length;
  const size = Math.min(room, scale * (two ? 0.36 : 0.42), scale * 0.12 + 9 * devicePixelRatio);
  if (size < 7 * devicePixelRatio) return;
  pen.font = `600 ${Math.round(size)}${FONT}`;
  for (let at = 0; at < numbers.length; at += 5) {
    const [row, col, slot, value, dark] = numbers.subarray(at, at + 5);
    pen.fillStyle = dark ? "#fffd" : "#111827d0";
    const y = row + (two ? 0.29 + 0.45 * slot : 0.52);
    pen.fillText(String(value), left + (col + 0.5) * scale, top + y * scale);
  }
}

/** Row numbers left of the map and column numbers above it. They stay in view when its edges leave.
 * @param {CanvasRenderingContext2D} pen @param {FrameRequest} request */
function writeRulers(pen, { scale, left, top, width, height, dark }) {
  const { rows = 0, cols = 0 } = state.shown ?? {};
  const unit = devicePixelRatio;
  const apart = (Math.max(rows, cols) > 100 ? 44 : 23) * unit;
  const every =
    [1, 2, 5, 10, 20, 50, 100, 200, 500].find((n) => n * scale >= apart) ??
    10 ** Math.ceil(Math.log10(apart / scale));
  /** @type {(origin: number, cells: number, end: number, put: (text: string, at: number) => void) => void} */
  const ruler = (origin, cells, end, put) => {
    const first = Math.max(0, Math.ceil(-origin / scale / every)) * every;
    for (let n = first; n < cells && origin + n * scale < end; n += every) {
      put(String(n), origin + (n + 0.5) * scale);
    }
  };
  pen.font = 10.5 * unit + FONT;
  const lastRow = Math.min(rows - 1, Math.floor((height - top) / scale));
  const [side, head] = [(7 + 6.3 * String(lastRow).length) * unit, 18 * unit];
  pen.fillStyle = dark ? "#0d1117e6" : "#eef1f5e6";
  if (top < head) pen.fillRect(0, 0, width, head);
  if (left < side - 7 * unit) pen.fillRect(0, top < head ? head : 0, side, height);
  const [right, foot] = [
    left < side - 7 * unit ? side + 2 * unit : left,
    Math.max(top, head + unit),
  ];
  pen.fillStyle = dark ? "#8591a3" : "#667085";
  ruler(left, cols, width, (text, x) => x > right && pen.fillText(text, x, foot - 10 * unit));
  pen.textAlign = "right";
  ruler(top, rows, height, (text, y) => y > foot && pen.fillText(text, right - 6 * unit, y));
}
