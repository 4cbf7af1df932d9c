// Drawing. A stroke is a run of edits of the text, sent as fast as the worker takes them.

import * as page from "../context.js";
import { $ } from "../dom.js";
import { swatch } from "../explain.js";
import { brush } from "../gestures.js";
import { edit } from "../history.js";
import { clamp } from "../state.js";
import { canvas, cellOf, posOf } from "../view.js";

const { input, make, say, state, update } = page;

/** @typedef {{ row: number, col: number }} Pos */

const palette = make("div", { className: "row", role: "group" });
const [rows, cols] = [0, 1].map(() => make("input", { type: "number", min: "1", required: true }));
/** Which of the puzzle's symbols the brush holds. The second is the first that is not ground. */
let chosen = 1;
/** Edits wait for one another, since each needs the text that the last one made. */
let queue = Promise.resolve();

const symbols = () => state.puzzle?.legend.filter(({ symbol }) => symbol) ?? [];

/** @param {Parameters<typeof edit>[0]} change @param {object} [group] */
function enqueue(change, group) {
  queue = queue.then(() => edit(change, group)).catch((why) => why.reason && page.complain(why));
}

/** The cells of the map on a line, from after `from` to `to`, each sharing a side with the last.
 * @param {Pos} from @param {Pos} to */
function line(from, to) {
  const [down, right] = [Math.abs(to.row - from.row), Math.abs(to.col - from.col)];
  const cells = [];
  let { row, col } = from;
  for (let y = 0, x = 0; y + x < down + right; ) {
    if ((x + 0.5) * down < (y + 0.5) * right) [x, col] = [x + 1, col + Math.sign(to.col - col)];
    else [y, row] = [y + 1, row + Math.sign(to.row - row)];
    cells.push(cellOf({ row, col }));
  }
  return cells.filter((cell) => cell !== undefined);
}

/** Whether a piece stands at `pos`. @param {Pos} pos */
async function holdsPiece({ row, col }) {
  const found = await input.symbolAt(state.caseIndex, row, col);
  return symbols().some(({ symbol, piece }) => piece && symbol === found);
}

/** Begins a stroke. One that starts on a piece, and moves, carries that piece. @param {Pos} start */
function begin(start) {
  const group = {};
  const symbol = symbols()[chosen]?.symbol ?? "";
  const first = cellOf(start);
  /** The cells passed over and not yet sent. */
  const trail = first === undefined ? [] : [first];
  /** Where the carried piece is; `null` if none is. @type {number | null | undefined} */
  let carried = first === undefined ? null : undefined;
  let last = start;

  /** @type {Parameters<typeof edit>[0]} */
  const send = async (from, index) => {
    if (carried === undefined) carried = (await holdsPiece(start)) ? first : null;
    const cells = trail.splice(0);
    const to = cells.at(-1);
    if (to === undefined) return state.text;
    if (typeof carried !== "number" || (to === first && carried === first)) {
      return from.paint(index, Uint32Array.from(carried === null ? cells : [to]), symbol);
    }
    // A dragged piece stays on open ground, or it would plough through all that it passes.
    const { row, col } = posOf(to);
    if ((await from.symbolAt(index, row, col)) !== symbols()[0].symbol) return state.text;
    const text = await from.movePiece(index, carried, to);
    carried = to;
    return text;
  };
  enqueue(send, group);
  return (/** @type {Pos} */ to) => {
    const cells = line(last, to);
    last = to;
    if (cells.length && !trail.length) enqueue(send, group);
    trail.push(...cells);
  };
}

/** @param {number} index */
function choose(index) {
  chosen = clamp(index, 0, symbols().length - 1);
  [...palette.children].forEach((button, at) => {
    button.ariaPressed = String(at === chosen);
  });
}

function fillPalette() {
  const brushes = symbols().map(({ name }, at) =>
    make("button", { className: "small", onclick: () => choose(at) }, swatch(at), say(name)),
  );
  palette.replaceChildren(...brushes);
  palette.ariaLabel = page.word("brush");
  choose(chosen);
}

function showSize() {
  if (document.activeElement !== rows) rows.value = String(state.shown?.rows ?? "");
  if (document.activeElement !== cols) cols.value = String(state.shown?.cols ?? "");
}

rows.onchange = cols.onchange = () => {
  if (!rows.reportValidity() || !cols.reportValidity()) return;
  const [height, width] = [rows, cols].map((box) => Math.min(box.valueAsNumber, 2 ** 31));
  enqueue((from, index) => from.resize(index, height, width));
};

canvas.addEventListener("keydown", (event) => {
  if (!state.drawing || event.ctrlKey || event.metaKey) return;
  if (/^[1-9]$/.test(event.key)) choose(Number(event.key) - 1);
  if (event.key === "Enter" && state.cursor !== undefined) begin(posOf(state.cursor));
});

brush.begin = begin;
const sizes = [make("label", {}, say("rows"), rows), make("label", {}, say("cols"), cols)];
$("brushes").append(
  palette,
  make("div", { className: "row" }, ...sizes),
  make("small", {}, say("draw-hint")),
);
page.watch(["puzzle", "dark", "language"], fillPalette);
page.watch(["shown"], showSize);
fillPalette();
showSize();

/** Turns drawing on or off. */
export function open() {
  const drawing = !state.drawing;
  $("brushes").hidden = !drawing;
  $("draw").ariaPressed = String(drawing);
  update({ drawing });
  if (!drawing) return;
  page.seek(0);
  canvas.focus({ preventScroll: true });
}
