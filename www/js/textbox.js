// The text box is a window on the text: all of a small one, a few lines of a large one. What is
// typed in it is spliced back, and anything large is taken before the browser can lay it out.

import { $, make } from "./dom.js";
import { load, redo, revise, undo } from "./history.js";
import { problems, state, watch } from "./state.js";
import { write } from "./words.js";

/** The most characters and lines that the box holds. */
const [CHARACTERS, LINES] = [24_000, 500];
/** In CSS pixels, as the stylesheet has it. */
const LINE_HEIGHT = 19;
/** Milliseconds of quiet that end one undoable run of typing. */
const PAUSE = 1000;

const box = /** @type {HTMLTextAreaElement} */ ($("text"));
/** The window: `text` from `start` to `end`, which begins on line `line`. */
let pane = { text: "", start: 0, end: 0, line: 1 };
let typing = { at: -PAUSE };
/** Whether the browser announced the coming `input` event, as it does for all but scripts. */
let announced = false;

const partial = () => pane.end - pane.start < pane.text.length;
const breakOf = (/** @type {string} */ text) => (text.slice(0, 1e5).includes("\n") ? "\n" : "\r");

/** Where the line `count` lines after `from` starts, or the end of `text`.
 * @param {string} text @param {number} from @param {number} count */
function skipLines(text, from, count) {
  const ending = breakOf(text);
  for (; count > 0 && from < text.length; count--)
    from = text.indexOf(ending, from) + 1 || text.length;
  return from;
}

/** Shows the text from a little before `line`, with the character at `offset` in sight. */
function moveTo(line = 1, offset = 0) {
  const { text } = state;
  const small = text.length <= CHARACTERS && skipLines(text, 0, LINES) === text.length;
  let first = small ? 1 : Math.max(1, line - 2);
  let start = skipLines(text, 0, first - 1);
  if (offset - start >= CHARACTERS) [first, start] = [line, offset - 40];
  const most = text.slice(start, start + CHARACTERS);
  let length = skipLines(most, 0, LINES);
  if (start + length < text.length) {
    const whole = most.slice(0, length).search(/\r?\n[^\n]*$/);
    // It ends with a whole line, unless that would leave out the place to be shown.
    if (whole > Math.max(0, offset - start)) length = whole;
  }
  const moved = pane.text !== text || pane.start !== start || pane.end !== start + length;
  pane = { text, start, end: start + length, line: first };
  if (moved) box.value = text.slice(start, pane.end);
}

/** Numbers the lines, shades the skipped ones and marks the problem's place, behind the box. */
function decorate() {
  const lines = box.value.split("\n");
  const last = pane.line + lines.length - 1;
  $("gutter").textContent = lines.map((_, at) => pane.line + at).join("\n");
  $("editor").style.setProperty("--digits", String(Math.max(2, String(last).length)));
  $("excerpt").hidden = !partial();
  const size = (pane.text.length / 1e6).toPrecision(2);
  write($("excerpt"), "excerpt", { first: pane.line, last, size: Number(size) });

  /** @type {(className: string, from: number, to: number, ...parts: (Node | string)[]) => Node[]} */
  const band = (className, from, to, ...parts) => {
    [from, to] = [Math.max(from, pane.line), Math.min(to, last)];
    const element = make("div", { className }, ...parts);
    element.style.cssText = `--from:${from - pane.line};--lines:${to - from + 1}`;
    return from <= to ? [element] : [];
  };
  const bands = (state.summary?.skipped ?? []).flatMap(([from, to]) => band("skipped", from, to));
  const { line, span } = problems()[0] ?? {};
  if (line && span && span[0] >= pane.start && span[0] <= pane.end) {
    const before =
      pane.text
        .slice(pane.start, span[0])
        .split(/[\r\n]/)
        .pop() ?? "";
    const wrong = pane.text.slice(span[0], Math.min(span[1], pane.end)).split(/[\r\n]/)[0];
    bands.push(...band("faulty", line, line, before, make("mark", {}, wrong || " ")));
  }
  $("bands").replaceChildren(...(state.busy ? [] : bands));
  follow();
}

function follow() {
  $("bands").style.translate = `${-box.scrollLeft}px ${-box.scrollTop}px`;
  $("gutter").style.translate = `0 ${-box.scrollTop}px`;
}

/** Scrolls to a place in the text. @param {number} line @param {[number, number]} [span] */
export function showPlace(line, span, select = false) {
  if (partial()) moveTo(line, span?.[0]);
  decorate();
  if (select && span) {
    const [from, to] = span.map(
      (at) => pane.text.slice(pane.start, at).replaceAll("\r\n", "\n").length,
    );
    box.setSelectionRange(from, to);
    box.focus();
  }
  const top = (line - pane.line) * LINE_HEIGHT;
  if (top < box.scrollTop || top > box.scrollTop + box.clientHeight - 3 * LINE_HEIGHT) {
    box.scrollTop = top - 2 * LINE_HEIGHT;
  }
  const mark = span && $("bands").querySelector("mark");
  box.scrollLeft = mark ? mark.offsetLeft - box.clientWidth * 0.7 : 0;
  follow();
}

/** The text with `value` in the window's place. @param {string} value */
const spliced = (value) => pane.text.slice(0, pane.start) + value + pane.text.slice(pane.end);

/** Takes over an insertion that replaces everything, or that is too long for the box.
 * @param {Event} event @param {string} added */
function intercept(event, added) {
  const { value, selectionStart, selectionEnd } = box;
  const all = selectionEnd - selectionStart === value.length;
  // A whole input that is pasted on an example, or on an excerpt, is meant to replace it.
  const replaces = (!state.own || partial()) && /\S\s+\S/.test(added.slice(0, CHARACTERS));
  if (all ? partial() || added.length > 1 : replaces) load({ text: added, own: true });
  else if (added.length < 1000) return;
  else revise(spliced(value.slice(0, selectionStart) + added + value.slice(selectionEnd)), {});
  event.preventDefault();
}

box.onpaste = (event) => {
  const text = event.clipboardData?.getData("text");
  if (text) intercept(event, text);
};
box.onbeforeinput = (event) => {
  const travel = { historyUndo: undo, historyRedo: redo }[event.inputType];
  if (travel) event.preventDefault();
  if (travel) travel();
  else if (event.cancelable) intercept(event, event.data ?? "");
  announced = !event.defaultPrevented;
};
box.oninput = ({ isTrusted }) => {
  const { value } = box;
  announced &&= isTrusted;
  const typed = announced && value.length < 2 * CHARACTERS;
  const text = announced ? spliced(value) : value;
  announced = false;
  if (!typed) {
    box.value = "";
    pane = { text: "", start: 0, end: 0, line: 1 };
    load({ text, own: true });
    return refresh();
  }
  pane = { ...pane, text, end: pane.start + value.length };
  if (performance.now() - typing.at > PAUSE) typing = { at: 0 };
  typing.at = performance.now();
  const line = pane.line + value.slice(0, box.selectionStart).split("\n").length - 1;
  revise(text, typing, { line });
};
// Copying all of an excerpt copies all of the text.
box.oncopy = box.oncut = (event) => {
  if (!partial() || box.selectionEnd - box.selectionStart < box.value.length) return;
  event.preventDefault();
  event.clipboardData?.setData("text", state.text);
  if (event.type === "cut") load({ text: "", own: true });
};
box.onscroll = follow;
$("to-text").onclick = () => {
  $("input").scrollIntoView();
  box.focus();
};

/** Whether the box got its text from elsewhere, so that it may be scrolled. */
let replaced = false;
function refresh() {
  replaced = pane.text !== state.text;
  if (!replaced) return;
  const before = box.value;
  moveTo();
  // The caret goes to the end of what changed, as after any editor's undo.
  const after = box.value;
  let kept = 0;
  while (kept < after.length && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  const caret = after.length - kept;
  if (!partial() && document.activeElement === box) box.setSelectionRange(caret, caret);
}

let caseIndex = 0;
/** @type {unknown} */
let marked;
watch(["text"], () => queueMicrotask(refresh));
watch(["results"], () => {
  if (!state.busy && marked !== problems()[0]) decorate();
  marked = problems()[0];
});
watch(["busy", "problem"], () => {
  if (state.busy) return;
  const { line, span } = state.problem ?? state.summary?.problems[0] ?? {};
  // The case also changes by typing in another, and then the box must stay where it is.
  const picked = caseIndex !== state.caseIndex && document.activeElement !== box;
  if (replaced || picked) showPlace(line ?? state.shown?.line ?? 1, span);
  else decorate();
  caseIndex = state.caseIndex;
});
