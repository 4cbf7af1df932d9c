// The size line's third number, such as Map Reduce's D, as a field. Changing it edits the text.

import { $, complain, field } from "./dom.js";
import { latest } from "./engine.js";
import { edit } from "./history.js";
import { state, watch } from "./state.js";

const box = field("target");

export const setTarget = latest((/** @type {number} */ value, /** @type {object} */ group) =>
  edit((input, index) => input.setTarget(index, value), group).catch(complain),
);

watch(["shown", "stale"], () => {
  const { shown, puzzle, stale } = state;
  $("target-row").hidden = stale || !puzzle?.target;
  $("target-row").classList.toggle("asking", shown?.target === undefined);
  $("target-name").textContent = puzzle?.target ?? "";
  if (document.activeElement !== box) box.value = String(shown?.target ?? "");
});

let visit = {};
box.oninput = () => box.value && box.validity.valid && setTarget(box.valueAsNumber, visit);
// Undo is the text's, which the box follows only when it is left.
box.onkeydown = ({ code, ctrlKey, metaKey }) => {
  if ((ctrlKey || metaKey) && /Key[YZ]/.test(code)) box.blur();
};
box.onblur = () => {
  visit = {};
  if (!state.busy) box.value = String(state.shown?.target ?? "");
};
