// What stands beside the map: a wrong map as it was printed, or a mistake's run. The page's own
// timeline drives both pictures; the slider here also goes on where only the mistaken run does.

import * as page from "../context.js";
import { label } from "./labels.js";
import { refusal } from "./paste.js";

/** @import { Comparison, FrameRequest, Picture } from "../../gridlapse.js" */
/** @import { Remote } from "../engine.js" */

const { make, say, state } = page;

/** Milliseconds that a round is shown for, and the most rounds that a play shows. */
const [BEAT, BEATS] = [700, 16];

/** @type {{ runs: Remote<Comparison>, slider: HTMLInputElement, card: HTMLElement } | undefined} */
let playing;
let timer = 0;
/** Counts what has been shown, so that a slow call can tell that it was overtaken. */
let turn = 0;

export function clear() {
  turn++;
  clearTimeout(timer);
  page.showBeside();
  page.update({ marks: undefined });
  playing?.runs.free();
  playing?.card.remove();
  playing = undefined;
}

/** Outlines `cells`, and brings the first into view. @param {number[]} cells */
export function mark(cells) {
  const cols = state.shown?.cols ?? 1;
  page.update({ marks: Uint32Array.from(cells) });
  if (cells.length) page.reveal({ row: Math.floor(cells[0] / cols), col: cells[0] % cols });
}

/** Shows a printed map beside the right one.
 * @param {number[]} cells @param {(request: FrameRequest) => Promise<Picture>} picture */
export function showMap(cells, picture) {
  clear();
  page.seek(page.lastStep());
  page.showBeside({ titles: [label("right-one"), label("yours")], picture });
  mark(cells);
}

/** Shows both runs after `round`. @param {number} round */
async function goTo(round) {
  const asked = playing;
  const step = await asked?.runs.stepOf(round);
  if (!asked || asked !== playing) return;
  asked.slider.valueAsNumber = round;
  page.seek(step ?? 0);
  page.redraw();
}

/** Plays from `round` to `end`, `stride` rounds at a time.
 * @param {number} round @param {number} end @param {number} stride */
function playOn(round, end, stride) {
  const from = state.step;
  timer = window.setTimeout(async () => {
    // Whoever has moved the timeline meanwhile has taken over.
    if (round >= end || state.step !== from || state.playing) return;
    const [next, own] = [Math.min(end, round + stride), timer];
    await goTo(next);
    if (own === timer && playing) playOn(next, end, stride);
  }, BEAT);
}

function pause() {
  clearTimeout(timer);
  timer = 0;
}

/** Plays a mistake on the current case from where it parts, with its controls in `host`.
 * @param {number} mistake @param {number} form @param {HTMLElement} host */
export async function play(mistake, form, host) {
  clear();
  const mine = turn;
  /** @type {any} */
  const runs = await page.input.compare(state.caseIndex, mistake, form).catch(refusal);
  if (runs instanceof Node || !runs) {
    return host.replaceChildren(runs ?? make("p", { className: "quiet" }, say(label("same-run"))));
  }
  /** @type {import("../../gridlapse.js").Parting} */
  const { round, when, cells, lastRound, endings } = await runs.parting();
  if (mine !== turn) return runs.free();

  const slider = make("input", { type: "range", min: "0", max: String(lastRound) });
  slider.oninput = () => [pause(), goTo(slider.valueAsNumber)];
  const back = page.button(when, () => [pause(), goTo(round)], "link");
  const ending = (/** @type {import("../words.js").Wording} */ side, /** @type {number} */ at) => [
    make("dt", {}, say(side)),
    make("dd", {}, say(endings[at])),
  ];
  const card = make(
    "div",
    { className: "replay" },
    make("p", {}, say(label("parting")), " ", back),
    make("dl", {}, ...[label("right-one"), label("mistaken")].flatMap(ending)),
    page.labelled(label("both-runs"), slider),
  );
  host.replaceChildren(card);
  playing = { runs, slider, card };
  page.showBeside({
    titles: [label("right-one"), label("mistaken")],
    picture: (request) => runs.picture(request, slider.valueAsNumber),
  });
  // On a phone the pictures are above the panel.
  for (const part of [card, document.getElementById("panes")]) {
    part?.scrollIntoView({ block: "nearest" });
  }
  await goTo(round);
  if (mine !== turn) return;
  mark(cells);
  if (!page.calm.matches) playOn(round, lastRound, Math.ceil((lastRound - round) / BEATS));
}

const follow = page.latest(async () => {
  const asked = playing;
  if (!asked) return;
  const { runs, slider } = asked;
  const [step, round] = await Promise.all([
    runs.stepOf(slider.valueAsNumber),
    runs.roundOf(state.step),
  ]);
  if (step !== state.step) slider.valueAsNumber = round;
});
page.watch(["step"], follow);
