// Small helpers for building and finding elements.

import { say } from "./words.js";

/** @import { Values, Wording } from "./words.js" */

export const $ = (/** @type {string} */ id) =>
  /** @type {HTMLElement} */ (document.getElementById(id));

/** A form control or a button. */
export const field = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ ($(id));

/** A new element. Strings among `children` stay text.
 * @template {keyof HTMLElementTagNameMap} T @param {T} tag
 * @param {Partial<HTMLElementTagNameMap[T]>} [properties] @param {(Node | string)[]} children */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return /** @type {HTMLElementTagNameMap[T]} */ (element);
}

/** @param {Wording} wording @param {() => unknown} onclick @param {Values} [values] */
export const button = (wording, onclick, className = "", values = undefined) =>
  make("button", { onclick, className }, say(wording, values));

/** Sets attributes; `undefined` is not a value here.
 * @param {Element} element @param {Record<string, string | number>} attributes */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
}

let toastTimer = 0;

/** Says something for a few seconds. @param {(Node | string)[]} parts */
export function toast(...parts) {
  $("toast").replaceChildren(...parts);
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => $("toast").replaceChildren(), parts[1] ? 9000 : 3500);
}

/** Says why a call failed. @param {import("../gridlapse.js").Problem} problem */
export function complain(problem) {
  if (!problem.reason) throw problem;
  toast(say(problem.reason), say(problem.cure ?? ""));
}

/** @param {string} name @param {BlobPart} content */
export function download(name, content, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([content], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Copies `text`, or saves it as `name` where the clipboard is closed to the page.
 * @param {string} text @param {string} name */
export async function copy(text, name) {
  try {
    await navigator.clipboard.writeText(text);
    toast(say("copied"));
  } catch {
    download(name, text);
  }
}
