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

async function judge() {
  beside.clear();
  judged?.checked.free();
  judged = undefined;
  try {
    if (box.value && state.summary) {
      const checked = await page.input.check(box.value, anyValid.checked);
      judged = { checked, report: await checked.report() };
    }
    const {
      right = false,
      summary: words,
      notes = [],
      fits = [],
      cases = [],
    } = judged?.report ?? {};
    summary.replaceChildren(words ? verdict(right, make("b", {}, say(words))) : "");
    const remarks = notes.map((note) => make("p", { className: "quiet" }, say(note)));
    details.replaceChildren(...fits.map(explain), ...remarks);
    list.replaceChildren(...cases.toSorted((a, b) => +a.right - +b.right).map(row));
  } catch (problem) {
    summary.replaceChildren(refusal(/** @type {any} */ (problem)));
    details.replaceChildren();
    list.replaceChildren();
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
