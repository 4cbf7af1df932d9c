// Wording. An element remembers what it says, so a change of language rewrites it in place.

import { wasm } from "./engine.js";
import { state, update } from "./state.js";

/** @typedef {string | { en: string, ko: string }} Wording A label's key, or a message. */
/** @typedef {Record<string, string | number>} Values */

/** Each language's labels, by key. @type {Record<string, Record<string, string>>} */
const catalogue = { en: {}, ko: {} };
/** @type {WeakMap<Element, () => void>} */
const writers = new WeakMap();

/** The text of `wording`. The page's own keys go without their `page.`.
 * @param {Wording} wording @param {Values} [values] */
export function word(wording, values = {}) {
  if (typeof wording !== "string") return state.language === "ko" ? wording.ko : wording.en;
  const labels = catalogue[state.language];
  const label = labels[`page.${wording}`] ?? labels[wording] ?? "";
  return label.replace(/{(\w+)}/g, (_, name) => String(values[name]));
}

/** Makes `element` say `wording`, now and in any later language.
 * @template {HTMLElement} E @param {E} element @param {Wording} [wording] @param {Values} [values] */
export function write(element, wording = "", values) {
  const writer = () => {
    const text = word(wording, values);
    if (element.textContent !== text) element.textContent = text;
    if (element.parentElement?.matches(".icon")) element.parentElement.title = text;
  };
  element.dataset.say ??= "";
  writers.set(element, writer);
  writer();
  return element;
}

/** A `<span>` that says `wording`. @param {Wording} wording @param {Values} [values] */
export const say = (wording, values) => write(document.createElement("span"), wording, values);

/** Adds labels to the catalogue. @param {(language: string) => Promise<Record<string, string>>} source */
export const learn = (source) =>
  Promise.all(
    Object.entries(catalogue).map(async ([language, labels]) =>
      Object.assign(labels, await source(language)),
    ),
  );

const learnt = learn(wasm.labels);

/** @param {string} language */
export async function speak(language) {
  await learnt;
  document.documentElement.lang = language;
  update({ language });
  for (const element of document.querySelectorAll("[data-say]")) writers.get(element)?.();
  for (const element of document.querySelectorAll("[data-name]")) {
    element.ariaLabel = word(element.getAttribute("data-name") ?? "");
  }
}
