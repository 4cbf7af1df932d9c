// The examples, and the traps for common mistakes, each with a small picture.

import * as page from "../context.js";
import { $ } from "../dom.js";

const { make, say, state, wasm } = page;

/** @typedef {import("../../gridlapse.js").Example} Example */

/** @type {Map<HTMLElement, string>} */
const cards = new Map();

/** Draws the map of `text` as it is written. @param {HTMLCanvasElement} canvas @param {Example} example */
async function thumbnail(canvas, { text, puzzle }) {
  const [width, height] = [64, 48].map((side) => Math.round(side * devicePixelRatio));
  const input = await wasm.read(text, puzzle);
  const { rows, cols } = await input.case(0);
  const scale = Math.min(width / cols, height / rows) * 0.92;
  const [left, top] = [(width - cols * scale) / 2, (height - rows * scale) / 2];
  const { pixels } = await input.sketch(0, { width, height, scale, left, top, dark: state.dark });
  input.free();
  Object.assign(canvas, { width, height });
  canvas.getContext("2d")?.putImageData(new ImageData(pixels, width), 0, 0);
}

/** @param {Example} example */
function card(example) {
  const { title, lesson, text } = example;
  const canvas = make("canvas");
  const words = make("span", {}, say(title), " ", make("small", {}, say(lesson)));
  const onclick = () => {
    page.offer({ text });
    // On a phone the map is above the panel, and may be out of sight.
    $("stage").scrollIntoView({ block: "nearest" });
  };
  const element = make("button", { className: "example", onclick }, canvas, words);
  cards.set(element, text);
  thumbnail(canvas, example);
  return element;
}

function markCurrent() {
  for (const [element, text] of cards) element.ariaCurrent = String(text === state.text);
}

/** @param {Example[]} examples @param {(Node | string)[]} title */
const group = (examples, ...title) => [
  make("h3", {}, ...title),
  make("div", { className: "examples" }, ...examples.map(card)),
];

export async function open() {
  const [puzzles, examples] = await Promise.all([wasm.puzzles(), wasm.examples()]);
  const traps = await Promise.all(puzzles.map(({ id }) => wasm.traps(id)));
  page.closePanel();
  const groups = puzzles.flatMap(({ id, title }) =>
    group(
      examples.filter(({ puzzle }) => puzzle === id),
      say(title),
    ),
  );
  for (const [at, { title }] of puzzles.entries()) {
    if (traps[at].length) groups.push(...group(traps[at], say(title), " · ", say("traps")));
  }
  page.openPanel("examples", groups, () => cards.clear());
  markCurrent();
}

page.watch(["text"], markCurrent);
