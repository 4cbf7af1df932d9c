// Where the grids or the table that a program printed first leave the right run.

import * as page from "../context.js";
import * as beside from "./beside.js";
import { label } from "./labels.js";
import { pasteBox, refusal, verdict } from "./paste.js";

/** @import { PrintsFinding } from "../../gridlapse.js" */
/** @import { Wording } from "../words.js" */

const { labelled, make, say, state, write } = page;

export const [name, title] = [label("prints-tab"), label("check-prints")];

/** @param {string | number} value @param {Wording} [wording] */
const option = (value, wording) =>
  wording ? write(make("option", { value: `${value}` }), wording) : make("option", {}, `${value}`);
const chosen = (/** @type {HTMLSelectElement} */ { value }) => (value ? Number(value) : undefined);

/** The puzzle whose tables are listed. */
let listed = "";

/** @type {() => Promise<void>} */
export const refresh = page.latest(async () => {
  await page.settled();
  const { puzzle, shown, caseIndex, step } = state;
  if (puzzle && puzzle.id !== listed) {
    listed = puzzle.id;
    const tables = puzzle.tables.map(({ name }, at) => option(at, name));
    holds.replaceChildren(option("", label("grids")), ...tables);
  }
  numbering.hidden = !holds.value;
  if (!box.isConnected) return;
  beside.clear();
  if (!box.value.trim() || !state.summary) return result.replaceChildren();
  const found = await page.input
    .checkPrints(caseIndex, box.value, step, chosen(holds), chosen(first), chosen(never))
    .catch(refusal);
  if (found instanceof Node) return result.replaceChildren(found);
  if (shown !== state.shown || !box.isConnected) return;
  const { remark, cell } = found;
  result.replaceChildren(verdict(!cell, say(remark)));
  page.seek(found.step, found.layer);
  if (!cell) return;
  beside.mark([cell.row * (shown?.cols ?? 0) + cell.col]);
  result.append(make("div", { className: "excerpts" }, excerpt(found, 0), excerpt(found, 1)));
  result.scrollIntoView({ block: "nearest" });
});

/** The cells around the first difference: as printed on side 0, and as they should be on side 1.
 * @param {PrintsFinding} finding @param {number} side */
function excerpt({ cell, corner, cols, texts }, side) {
  const caption = make("caption", {}, say(side ? label("right-one") : label("yours")));
  const table = make("table", { tabIndex: 0 }, caption);
  const top = table.insertRow();
  top.insertCell();
  for (let col = 0; col < cols; col++) top.append(make("th", {}, `${corner.col + col}`));
  let line = top;
  for (let at = 0; 2 * at < texts.length; at++) {
    const [row, col] = [corner.row + Math.floor(at / cols), corner.col + (at % cols)];
    if (col === corner.col) {
      line = table.insertRow();
      line.append(make("th", { scope: "row" }, `${row}`));
    }
    const text = texts[2 * at + side];
    line.insertCell().append(row === cell?.row && col === cell.col ? make("mark", {}, text) : text);
  }
  return table;
}

const { box, field } = pasteBox(label("my-prints"), refresh);
const select = (/** @type {Node[]} */ ...options) =>
  make("select", { onchange: refresh }, ...options);
const holds = select();
const first = select(option("", label("detect")), option(0), option(1));
const never = select(option("", label("detect")), option(-1), option(0), option(1, label("huge")));
const numbering = make(
  "div",
  { className: "row" },
  labelled(label("counted-from"), first),
  labelled(label("never-is"), never),
);
const result = make("div", { className: "check", role: "status" });
export const content = [labelled(label("holds"), holds), numbering, field, result];
