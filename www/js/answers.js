// The answers: the current case's with its reason, the case picker, and the judge's output.

import { inSlices } from "./background.js";
import { $, button, complain, copy, download, field, make } from "./dom.js";
import { desk, input } from "./engine.js";
import { tell } from "./explain.js";
import { selectCase, settled } from "./reading.js";
import { overview, problems, state, update, watch } from "./state.js";
import { setTarget } from "./target.js";
import { word, write } from "./words.js";

/** Cases that the picker lists at once, and characters of the output that are shown. */
const PAGE = 100;
const EXCERPT = 3000;

const caseCount = () => state.summary?.caseCount ?? 0;
/** The judge's output, once every case is solved and nothing is wrong. @type {string | undefined} */
let output;

/** @param {number[]} cases @param {import("./state.js").Result[]} values */
function take(cases, values) {
  const results = state.results.slice();
  values.forEach((value, at) => {
    results[cases[at]] = value;
  });
  update({ results, problem: state.problem ?? results[state.caseIndex]?.problem });
}

let waitTimer = 0;
watch(["busy"], () => {
  $("answer").ariaBusy = String(state.busy);
  clearTimeout(waitTimer);
  // The old answer stays through a short wait, so that it does not flicker as one types or draws.
  if (state.busy) waitTimer = window.setTimeout(showAnswer, 250);
  else showAnswer();
});

watch(["busy"], async () => {
  const { summary, shown, caseIndex, text } = state;
  const wanted = () =>
    !state.busy && text === state.text && summary === state.summary && shown === state.shown;
  if (!summary || !wanted()) return;
  if (shown?.large && !state.stale) {
    // The first frame is asked for first.
    await new Promise((go) => setTimeout(go));
    const result = wanted() && !state.results[caseIndex] && (await desk.solve(caseIndex));
    if (result && wanted()) take([caseIndex], [result]);
    const told = wanted() && (await desk.overview());
    if (told && wanted()) update({ overview: told });
  }
  const unsolved = [...Array(caseCount()).keys()].filter((index) => !state.results[index]);
  inSlices(unsolved, wanted, desk.solveSome, take);
});

function showAnswer() {
  const { busy, results, caseIndex, summary } = state;
  const verdict = busy ? undefined : results[caseIndex]?.answer?.verdict;
  const solving = busy || (summary && !results[caseIndex]);
  write($("answer"), verdict ? { en: verdict, ko: verdict } : solving ? "solving" : "no-answer");
  $("answer").dataset.verdict = verdict ?? "";
}

function showReason() {
  const verdict = overview()?.verdict;
  const name = state.puzzle?.target ?? "";
  const offers = (verdict?.targets ?? []).map((value) =>
    button("use-target", () => setTarget(value, {}), "small", { name, value }),
  );
  $("reason").replaceChildren(...tell(verdict), make("div", { className: "row" }, ...offers));
  write($("which"), caseCount() > 1 ? "case-of" : "", {
    number: state.caseIndex + 1,
    count: caseCount(),
  });
}

function showCases() {
  const first = state.caseIndex - (state.caseIndex % PAGE);
  const count = Math.min(PAGE, caseCount() - first);
  const list = $("cases");
  $("picker").hidden = caseCount() < 2;
  $("case-jump").hidden = caseCount() <= PAGE;
  field("case-number").max = String(caseCount());
  while (list.children.length > Math.max(count, 0)) list.lastChild?.remove();
  while (list.children.length < count) {
    const radio = make("input", { type: "radio", name: "case" });
    list.append(make("label", {}, radio, make("b"), " ", make("span")));
  }
  for (let at = 0; at < count; at++) {
    const [radio, number, verdict] = list.children[at].children;
    const result = state.results[first + at];
    Object.assign(radio, { value: first + at, checked: first + at === state.caseIndex });
    number.textContent = String(first + at + 1);
    verdict.textContent = result?.answer?.verdict ?? (result ? word("error") : "…");
    verdict.className = result?.problem ? "bad" : "";
  }
}

function showOutput() {
  const { results, summary } = state;
  const solved = results.filter(Boolean).length;
  const broken = !summary || problems().length > 0;
  const pending = solved < caseCount();
  output = broken || pending ? undefined : results.map((one) => one.answer?.output).join("");
  Object.assign($("progress"), { hidden: !pending, max: caseCount() || 1, value: solved });
  for (const id of ["copy-output", "save-output"]) field(id).disabled = output === undefined;
  const shown = output && output.length > EXCERPT ? `${output.slice(0, EXCERPT)}\n…` : output;
  const waiting = word(broken ? "no-output" : "solved", { solved, count: caseCount() });
  $("output").textContent = shown ?? waiting;
  $("output").classList.toggle("quiet", !shown);
}

watch(["results", "language"], () => [state.busy || showAnswer(), showCases(), showOutput()]);
watch(["shown", "stale", "summary", "overview"], showReason);
watch(["caseIndex", "summary"], () => {
  field("case-number").valueAsNumber = state.caseIndex + 1;
  const chosen = /** @type {HTMLElement?} */ ($("cases").children[state.caseIndex % PAGE]);
  if (chosen) $("cases").scrollTop = chosen.offsetTop - 40;
});
watch(["stale"], () => {
  field("copy-case").disabled = state.stale;
});

$("cases").onchange = ({ target }) =>
  selectCase(Number(/** @type {HTMLInputElement} */ (target).value));
// After a click the arrow keys step; only someone who tabbed here picks cases with them.
$("cases").onclick = ({ target, detail }) => {
  if (detail && target instanceof HTMLInputElement) target.blur();
};
$("case-number").onchange = () =>
  selectCase(Math.floor(field("case-number").valueAsNumber - 1) || 0);
$("copy-output").onclick = async () => {
  await settled();
  if (output) copy(output, "output.txt");
};
$("save-output").onclick = async () => {
  await settled();
  if (output) download("output.txt", output);
};
$("copy-case").onclick = async () => {
  await settled();
  input.clean(state.caseIndex).then((text) => copy(text, "input.txt"), complain);
};
