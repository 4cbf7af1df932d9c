// Every change of the text comes through here, so that it can be undone and survives a reload.

import { field, toast } from "./dom.js";
import { input, latest } from "./engine.js";
import { open, settled } from "./reading.js";
import { restore, save } from "./saved.js";
import { embedded, state, watch } from "./state.js";
import { say } from "./words.js";

/** `own`: the person wrote it. `visiting`: it came by a link, and is not saved until it is edited.
 * Changes of one `group`, such as a stroke, are undone together; they keep the view and the step.
 * `line`: where it was typed in, which picks the case.
 * @typedef {{ text: string, own?: boolean, visiting?: boolean, puzzle?: string, group?: unknown,
 *   caseIndex?: number, step?: number, line?: number }} Entry */

/** Older texts are dropped past this many characters, but never the last one. */
const KEPT = 24_000_000;
const LARGE = 500_000;

/** @type {Entry[]} */
const past = [];
/** @type {Entry[]} */
const future = [];
/** @type {Entry | undefined} */
let present;
/** @type {string | undefined} */
let earlier;
let warned = embedded;

const persist = latest(async () => {
  if (!present || present.visiting || embedded) return;
  const { text, own = false, puzzle, caseIndex = 0 } = present;
  await save({ text, own, puzzle, caseIndex, earlier }).catch(() => {
    if (!warned) toast(say("not-saved"));
    warned = true;
  });
});

/** @param {Entry} entry @param {boolean} keep */
function show(entry, keep) {
  // A large text is not stored twice for the sake of another of one's own.
  const displaced =
    !entry.own || (!entry.group && entry !== present && (present?.text.length ?? 0) < LARGE);
  if (present?.own && present.text.trim() && displaced) earlier = present.text;
  // The address no longer says what is shown, whether or not its link could be opened.
  const leaves = present && entry !== present && !entry.visiting;
  if (leaves && location.hash) history.replaceState(null, "", location.pathname);
  present = entry;
  field("undo").disabled = !past.length;
  field("redo").disabled = !future.length;
  const opened = open(entry, keep);
  // Storing a large text takes a core that its first frame needs.
  if (entry.text.length < LARGE) persist();
  else opened.then(() => setTimeout(persist, 100));
  return opened;
}

/** Replaces the text, undoably. @param {Entry} entry */
export function load(entry) {
  if (present && !(entry.group && entry.group === present.group)) past.push(present);
  future.length = 0;
  let room = KEPT;
  const dropped = past.findLastIndex(({ text }) => {
    room -= text.length + 10_000;
    return room < 0;
  });
  past.splice(0, Math.min(dropped + 1, past.length - 1));
  return show(entry, Boolean(entry.group));
}

/** Replaces the text by an edited form of it.
 * @param {string} text @param {unknown} group
 * @param {Pick<Entry, "puzzle" | "line">} [more] Typing names no puzzle, since it may change it. */
export const revise = (text, group, more) =>
  load({ text, group, own: true, caseIndex: state.caseIndex, ...more });

/** Edits the current case with one of `Input`'s methods.
 * @param {(from: typeof input, caseIndex: number) => Promise<string>} change */
export async function edit(change, group = {}) {
  await settled();
  if (state.stale) return;
  const before = present;
  const text = await change(input, state.caseIndex);
  if (present !== before || text === state.text) return;
  await revise(text, group, { puzzle: present?.puzzle });
}

/** @param {Entry[]} from @param {Entry[]} to */
function travel(from, to) {
  const entry = from.pop();
  if (!entry || !present) return;
  to.push(present);
  show(entry, Boolean(from === past ? present.group : entry.group));
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

/** Returns to the person's own text, however many examples have come since. */
export function bringBack() {
  const entry = past.findLast(({ text, own }) => own && text === earlier);
  if (earlier === undefined) undo();
  else load({ ...entry, text: earlier, own: true, group: undefined });
}

/** Takes up the saved text, if there is one, without showing it. Returns whether it is the person's own. */
export async function recall() {
  const saved = embedded ? undefined : await restore();
  earlier = saved?.earlier;
  if (earlier && earlier !== saved?.text) past.push({ text: earlier, own: true });
  present = saved;
  return Boolean(saved?.own);
}

/** Shows the recalled text. Returns whether there was one. */
export const resume = () => Boolean(present?.text.trim() && show(present, false));

field("undo").onclick = undo;
field("redo").onclick = redo;
watch(["caseIndex"], () => {
  if (!present || (present.caseIndex ?? 0) === state.caseIndex) return;
  present.caseIndex = state.caseIndex;
  present.line = undefined;
  // Not worth storing a large text again.
  if (present.text.length < LARGE) persist();
});
