// All that a tool needs of the page. A tool is a module with an `open()`, named by the `data-tool`
// of its button in index.html. It starts with `import * as page from "./context.js"`.
//
// - `wasm`, `input` and `board` reach any function of the module, the current `Input` and the
//   current `Board`, as promises. A handle that one returns is usable the same way; `free()` it.
//   A failed call rejects with a `Problem`, which `complain` can show.
// - `state` has the `text`, `caseIndex`, `step`, `shown` case and `puzzle`; `watch` follows them.
// - `update({ marks })` outlines cells until the text or the case changes.
// - `say(key or message)` is a `<span>` that follows the language.

import { $, make } from "./dom.js";
import { wasm } from "./engine.js";
import { paint } from "./overlay.js";
import { companion, redraw } from "./stage.js";
import { update } from "./state.js";
import { learn, say, write } from "./words.js";

export { button, complain, copy, download, make, toast } from "./dom.js";
export { board, input, latest, wasm } from "./engine.js";
export { load } from "./history.js";
export { offer, readFile } from "./intake.js";
export { seek, toggle as togglePlay } from "./player.js";
export { selectCase, settled } from "./reading.js";
export { redraw } from "./stage.js";
export { calm, lastStep, run, state, update, watch } from "./state.js";
export { reveal } from "./view.js";
export { say, word, write } from "./words.js";

/** @import { FrameRequest, Picture } from "../gridlapse.js" */
/** @import { Wording } from "./words.js" */

/** Adds a stylesheet of `www/css`. @param {string} name */
export function useStyle(name) {
  const { href } = new URL(`../css/${name}.css`, import.meta.url);
  const link = make("link", { rel: "stylesheet", href });
  document.head.append(link);
  return new Promise((done) => {
    link.onload = link.onerror = done;
  });
}

/** @type {{ onClose?: () => void, opener: Element | null } | undefined} */
let current;

export function closePanel() {
  const closing = current;
  current = undefined;
  $("panel").hidden = true;
  $("panel-body").replaceChildren();
  update({ marks: undefined });
  closing?.onClose?.();
  if (closing?.opener instanceof HTMLElement) closing.opener.focus();
}

/** Shows `content` beside the map, in place of any other panel.
 * @param {Wording} title @param {(Node | string)[]} content @param {() => void} [onClose] */
export function openPanel(title, content, onClose) {
  const opener = document.activeElement;
  if (current) closePanel();
  current = { onClose, opener };
  write($("panel-title"), title);
  $("panel-body").replaceChildren(...content);
  $("panel").hidden = false;
  $("panel").focus();
}

/** Renames the open panel. @param {Wording} title */
export const retitle = (title) => write($("panel-title"), title);

/** Shows a second picture beside the map, in the same view and at the same step. With no argument
 * it takes that picture away.
 * @param {{ titles: [Wording, Wording], picture: (request: FrameRequest) => Promise<Picture> }} [second]
 * `titles` go over the map and over the second picture. */
export function showBeside(second) {
  for (const old of $("panes").querySelectorAll(".second, figcaption")) old.remove();
  companion.draw = undefined;
  if (!second) return;
  const canvas = make("canvas", { role: "img", ariaLabel: say(second.titles[1]).textContent });
  const [first, other] = second.titles.map((title) => make("figcaption", {}, say(title)));
  $("picture").before(first);
  $("panes").append(make("figure", { className: "second" }, other, canvas));
  companion.draw = async (request) => paint(canvas, await second.picture(request), request);
  redraw();
}

/** A control with its label. @param {Wording} wording @param {HTMLElement} control */
export const labelled = (wording, control) =>
  make("label", { className: "labelled" }, say(wording), control);

$("close").onclick = closePanel;
await Promise.all([useStyle("tools"), learn(wasm.toolLabels)]);
