// "Check my answer": one panel with three tabs. Each keeps what was pasted into it, and judges it
// again whenever that, the input or the case changes.

import * as page from "../context.js";
import * as answer from "./answer.js";
import * as beside from "./beside.js";
import * as mistakes from "./mistakes.js";
import * as prints from "./prints.js";

const { make, state } = page;

const tabs = [answer, prints, mistakes];
const buttons = tabs.map((tab) => page.button(tab.name, () => show(tab), "small"));
const body = make("div", { className: "check" });
/** The open tab, and the one to open next time. @type {(typeof tabs)[number] | undefined} */
let shown;
let last = tabs[0];

/** @param {(typeof tabs)[number]} tab */
function show(tab) {
  shown = last = tab;
  beside.clear();
  for (const [at, button] of buttons.entries()) button.ariaPressed = String(tabs[at] === tab);
  page.retitle(tab.title);
  body.replaceChildren(...tab.content);
  body.querySelector("textarea")?.focus();
  tab.refresh();
}

export function open() {
  page.openPanel("check", [make("div", { className: "tabs" }, ...buttons), body], () => {
    shown = undefined;
    beside.clear();
  });
  show(last);
}

page.watch(["busy"], () => {
  if (shown && state.busy) beside.clear();
  else shown?.refresh();
});
await page.useStyle("check");
