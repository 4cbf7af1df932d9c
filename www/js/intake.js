// Ways for a whole input to arrive: a paste anywhere, a drop, a file or a link.

import { $, button, complain, field, toast } from "./dom.js";
import { wasm } from "./engine.js";
import { bringBack, load } from "./history.js";
import { embedded, state } from "./state.js";
import { say } from "./words.js";

/** Loads a text that is not the person's own, and offers the way back to theirs.
 * @param {import("./history.js").Entry} entry */
export function offer(entry, displaces = state.own) {
  if (displaces)
    toast(
      say("replaced"),
      button("bring-back", () => [bringBack(), toast()], "small"),
    );
  return load(entry);
}

/** The text of `file`. It is rejected unread if it is past the limit. @param {Blob} file */
export async function readFile(file) {
  await wasm.checkLength(file.size);
  // Unlike `Blob.text`, a `FileReader` heeds a UTF-16 byte-order mark.
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((done) => reader.addEventListener("loadend", done));
  if (reader.error) throw { reason: "unreadable" };
  return String(reader.result);
}

/** Loads the link in the address, if there is one. Returns whether that worked. */
export async function openLink(displaces = state.own) {
  if (location.hash.length < 2) return false;
  const link = await wasm.decodeLink(location.hash.slice(1)).catch((problem) => {
    $("link-problem").replaceChildren(say(problem.reason), " ", say(problem.cure ?? ""));
  });
  if (link) $("link-problem").replaceChildren();
  if (link) offer({ ...link, visiting: true }, displaces);
  return Boolean(link);
}

/** @param {File | undefined} file */
async function take(file, text = "") {
  if (file) await readFile(file).then((text) => load({ text, own: true }), complain);
  else if (text) load({ text, own: true });
}

/** Whether `event` is meant for a tool's own field. @param {Event} event */
const elsewhere = ({ target, defaultPrevented }) =>
  embedded || defaultPrevented || (target instanceof Element && target.matches("#panel textarea"));

window.onhashchange = () => openLink();
$("open").onclick = () => $("file").click();
$("file").onchange = async () => {
  await take(field("file").files?.[0]);
  field("file").value = "";
};
document.onpaste = (event) => {
  if (elsewhere(event)) return;
  const [file] = event.clipboardData?.files ?? [];
  const text = event.clipboardData?.getData("text");
  const editing = document.activeElement?.matches("textarea, [type=number], [type=text]");
  if (editing && (text || !file)) return;
  event.preventDefault();
  // While a tool waits for a program's output, that is what a paste is.
  const waiting = $("panel").querySelector("textarea:not([readonly])");
  if (text && waiting instanceof HTMLTextAreaElement) {
    waiting.value = text;
    waiting.focus();
    return void waiting.dispatchEvent(new Event("input"));
  }
  if (text || !file?.type.startsWith("image/")) take(text ? undefined : file, text);
};
document.ondragover = (event) => {
  event.preventDefault();
  document.body.classList.toggle("dropping", !elsewhere(event));
};
document.ondragleave = () => document.body.classList.remove("dropping");
// Dragging part of the page's own text must not replace the whole.
document.ondragstart = (event) => event.preventDefault();
document.ondrop = (event) => {
  document.body.classList.remove("dropping");
  if (elsewhere(event)) return;
  event.preventDefault();
  take(event.dataTransfer?.files[0], event.dataTransfer?.getData("text"));
};
