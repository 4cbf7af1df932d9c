// The keyboard. Most keys press a button, so a key can do nothing that the page does not show.

import { $ } from "./dom.js";
import { moveCursor } from "./gestures.js";
import { selectCase } from "./reading.js";
import { state, update } from "./state.js";
import { canvas } from "./view.js";

/** The id of the control that each key presses. Letters go by place, so they work in any layout.
 * @type {Record<string, string>} */
const PRESSES = {
  " ": "play",
  ArrowRight: "forward",
  ArrowLeft: "back",
  PageDown: "forward",
  PageUp: "back",
  ".": "forward",
  ",": "back",
  Home: "first",
  End: "last",
  "]": "leap-forward",
  "[": "leap-back",
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  0: "fit",
  "?": "help",
  KeyD: "draw",
  KeyE: "examples",
  KeyF: "present",
  KeyL: "follow",
};
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** What a key does where the focus is, if that is the page's business. @param {KeyboardEvent} event */
function meaning({ key, code, shiftKey, ctrlKey, metaKey, altKey, target }) {
  const within = (/** @type {string} */ selector) =>
    target instanceof Element && target.closest(selector);
  const press = (/** @type {string} */ id) => id && !$(id).hidden && (() => $(id).click());
  if (altKey || within("dialog")) return;
  if (ctrlKey || metaKey) {
    if (within("#panel textarea, [type=number]:not(#target)")) return;
    return press({ KeyZ: shiftKey ? "redo" : "undo", KeyY: "redo" }[code] ?? "");
  }
  if (key === "Escape") {
    if (!$("panel").hidden) return press("close");
    if (state.drawing) return press("draw");
    if (document.body.matches(".presenting")) return press("present");
    return () => update({ cursor: undefined, pinned: undefined });
  }
  if (within("textarea, select, [type=number], [type=text]")) return;
  if (target === canvas && ARROWS[key]) {
    const [down, right] = ARROWS[key].map((way) => way * (shiftKey ? 10 : 1));
    return () => moveCursor(down, right);
  }
  if (key === " " && within("button, input:not([type=range], [type=radio])")) return;
  if (/^(Arrow|Home|End)/.test(key) && within("[type=range], [type=radio], pre")) return;
  const cases = { KeyN: 1, KeyP: -1 }[code];
  if (cases) return () => selectCase(state.caseIndex + cases);
  return press(PRESSES[key] ?? PRESSES[code]);
}

document.onkeydown = (event) => {
  const act = !event.defaultPrevented && meaning(event);
  if (!act) return;
  event.preventDefault();
  act();
};
