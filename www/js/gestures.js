// Pointers on the picture: one pans or points, two pinch, and a brush may take the first one over.

import { $ } from "./dom.js";
import { clamp, embedded, state, update } from "./state.js";
import { cellOf, pan, posAt, posOf, reveal, zoom } from "./view.js";

/** @typedef {{ x: number, y: number }} Point */
/** While drawing, `begin` starts a stroke and returns what continues it.
 * @type {{ begin?: (pos: ReturnType<typeof posAt>) => (pos: ReturnType<typeof posAt>) => void }} */
export const brush = {};

/** @type {Map<number, Point>} */
const pointers = new Map();
/** @type {ReturnType<NonNullable<typeof brush.begin>> | undefined} */
let stroke;
/** Where a finger landed. It draws only once it is clear that no second one is coming.
 * @type {Point | undefined} */
let landing;
let travelled = 0;

const pointOf = (/** @type {MouseEvent} */ event) => ({ x: event.offsetX, y: event.offsetY });

function land() {
  if (landing) stroke = brush.begin?.(posAt(landing));
  landing = undefined;
}

/** @param {number | undefined} cell */
const pin = (cell) => update({ cursor: cell, pinned: cell });

/** Moves the cursor by keyboard. @param {number} down @param {number} right */
export function moveCursor(down, right) {
  const { shown, cursor, frame } = state;
  if (!shown) return;
  const from = cursor === undefined ? undefined : posOf(cursor);
  const pos = from
    ? {
        row: clamp(from.row + down, 0, shown.rows - 1),
        col: clamp(from.col + right, 0, shown.cols - 1),
      }
    : (frame?.focus ?? { row: 0, col: 0 });
  pin(cellOf(pos));
  reveal(pos);
}

const panes = $("panes");

panes.onpointerdown = (event) => {
  if (!(event.target instanceof HTMLCanvasElement)) return;
  event.target.setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, pointOf(event));
  const alone = pointers.size === 1;
  travelled = alone ? 0 : Infinity;
  stroke = undefined;
  landing = alone && state.drawing && !event.button && !event.shiftKey ? pointOf(event) : undefined;
  if (event.pointerType !== "touch") land();
};

panes.onpointermove = (event) => {
  const to = pointOf(event);
  const from = pointers.get(event.pointerId);
  if (!from) return update({ cursor: cellOf(posAt(to)) ?? state.pinned });
  pointers.set(event.pointerId, to);
  const [right, down] = [to.x - from.x, to.y - from.y];
  travelled += Math.hypot(right, down);
  const other = [...pointers.values()].find((point) => point !== to);
  if (other) {
    const apart = (/** @type {Point} */ { x, y }) => Math.hypot(x - other.x, y - other.y) || 1;
    pan(right / 2, down / 2);
    return zoom(apart(to) / apart(from), (to.x + other.x) / 2, (to.y + other.y) / 2);
  }
  if (travelled > 6) land();
  if (stroke) {
    stroke(posAt(to));
    update({ cursor: cellOf(posAt(to)) });
  } else if (travelled > 6) pan(right, down);
};

panes.onpointerup = (event) => {
  if (!pointers.delete(event.pointerId)) return;
  land();
  const cell = cellOf(posAt(pointOf(event)));
  if (!stroke && travelled <= 6) pin(cell === state.pinned ? undefined : cell);
};
panes.onpointercancel = (event) => pointers.delete(event.pointerId);
panes.onpointerleave = () => update({ cursor: state.pinned });

panes.addEventListener(
  "wheel",
  (event) => {
    // In somebody's blog post, the wheel belongs to the post.
    if (embedded && !event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 5 : 1);
    zoom(Math.exp(clamp(-pixels / 400, -0.5, 0.5)), event.offsetX, event.offsetY);
  },
  { passive: false },
);
