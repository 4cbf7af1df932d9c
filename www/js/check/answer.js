// A verdict on each case of a pasted output, and the mistakes that would explain it.

import * as page from "../context.js";
import * as beside from "./beside.js";
import { label } from "./labels.js";
import { pasteBox, refusal, verdict } from "./paste.js";

/** @import { CaseVerdict, Checked, CheckReport, MistakeFit } from "../../gridlapse.js" */

const { button, make, say, state } = page;

export const [name, title] = [label("answer-tab"), "check"];

/** The last verdicts, and what they were given on.
 * @type {{ checked: import("../engine.js").Remote<Checked>, report: CheckReport } | undefined} */
let judged;
/** @type {unknown[]} */
let given = [];
/** What to do once the case that was asked for is on the canvas. @type {(() => void) | undefined} */
let next;

export const refresh = page.latest(async () => {
  await page.settled();
  if (!box.isConnected) return;
  lenient.hidden = !(state.summary && (await page.input.takesAnyValid()));
  const asked = [state.summary, box.value, anyValid.checked];
  if (asked.some((part, at) => part !== given[at])) {
    await judge();
    given = asked;
    const wrong = judged?.report.cases.filter(({ right }) => !right) ?? [];
    const elsewhere = wrong.length && !wrong.some(({ index }) => index === state.caseIndex);
    if (elsewhere && document.activeElement === box) return page.selectCase(wrong[0].index);
  }
  if (!state.busy && box.isConnected) showCase();
});

const { box, field } = pasteBox(label("my-output"), refresh);
const anyValid = make("input", { type: "checkbox", role: "switch", onchange: refresh });
const lenient = make("label", { className: "switch" }, anyValid, say(label("any-valid")));
const summary = make("div", { role: "status" });
const details = make("div", { className: "check" });
const list = make("ul", { className: "verdicts" });
export const content = [field, lenient, summary, details, list];

/** @param {import("../words.js").Wording} [wording] */
const aside = (wording) => (wording ? make("p", { className: "quiet" }, say(wording)) : "");

async function judge() {
  beside.clear();
  judged?.checked.free();
  judged = undefined;
  for (const part of [details, list]) part.replaceChildren();
  if (!box.value || !state.summary) return summary.replaceChildren();
  const checked = await page.input.check(box.value, anyValid.checked).catch(refusal);
  if (checked instanceof Node) return summary.replaceChildren(checked);
  const report = await checked.report();
  judged = { checked, report };
  summary.replaceChildren(verdict(report.right, make("b", {}, say(report.summary))));
  list.replaceChildren(...report.cases.toSorted((a, b) => +a.right - +b.right).map(row));
  if (!report.right) diagnose(judged);
}

/** Names the mistakes. On a large input that takes a while, so a newer output cuts it short.
 * @param {NonNullable<typeof judged>} mine */
async function diagnose(mine) {
  details.replaceChildren(aside(mine.report.extra), aside(label("comparing")));
  while (mine === judged) {
    const causes = await mine.checked.diagnose();
    if (!causes || mine !== judged) continue;
    const { fits, note } = causes;
    return details.replaceChildren(aside(mine.report.extra), ...fits.map(explain), aside(note));
  }
}

/** @param {CaseVerdict} verdict */
function row({ index, name, right, remark }) {
  const choose = () => (index === state.caseIndex ? showCase() : page.selectCase(index));
  return make(
    "li",
    { value: index },
    verdict(right, button(name, choose, "link"), " ", say(remark)),
  );
}

/** @param {MistakeFit} fit */
function explain({ mistake, form, message, cure }) {
  const host = make("div");
  const play = () => {
    const wrong =
      judged?.report.cases.filter(({ right }) => !right).map(({ index }) => index) ?? [];
    if (wrong.includes(state.caseIndex)) return beside.play(mistake, form, host);
    next = play;
    page.selectCase(wrong[0]);
  };
  const words = [make("h3", {}, say(message)), make("p", {}, say(cure))];
  return make(
    "div",
    { className: "mistake" },
    ...words,
    button(label("play-beside"), play, "link"),
    host,
  );
}

/** Points out the current case, and marks where its map differs. */
function showCase() {
  const index = state.caseIndex;
  for (const item of list.querySelectorAll("li")) item.ariaCurrent = String(item.value === index);
  const [waiting, checked] = [next, judged?.checked];
  next = undefined;
  const cells = judged?.report.cases.find((verdict) => verdict.index === index)?.cells;
  if (waiting) waiting();
  else if (checked && cells?.length) {
    beside.showMap(cells, (request) => /** @type {any} */ (checked.picture(index, request)));
  }
}
