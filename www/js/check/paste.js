// A box for a program's output: typed, pasted, or dropped as a file.

import * as page from "../context.js";

/** @param {import("../words.js").Wording} title @param {() => unknown} changed */
export function pasteBox(title, changed) {
  const box = page.make("textarea", { rows: 5, wrap: "off", spellcheck: false, oninput: changed });
  box.ondrop = async (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    box.value = await page.readFile(file).catch((problem) => page.complain(problem) ?? box.value);
    changed();
  };
  return { box, field: page.labelled(title, box) };
}

/** A call's `Problem` as a paragraph. @param {import("../../gridlapse.js").Problem} problem */
export function refusal(problem) {
  if (!problem.reason) throw problem;
  const words = [page.say(problem.reason), " ", page.say(problem.cure ?? "")];
  return page.make("p", { className: "error" }, ...words);
}

/** A verdict in one line, with a sign as well as a colour.
 * @param {boolean} right @param {(Node | string)[]} words */
export const verdict = (right, ...words) =>
  page.make("p", { className: `judged ${right ? "right" : "wrong"}` }, ...words);
