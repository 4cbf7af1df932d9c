// The puzzle's known mistakes, each to play on the current case or on its own trap.

import * as page from "../context.js";
import * as beside from "./beside.js";
import { label } from "./labels.js";

const { button, make, say, state } = page;

export const [name, title] = [label("mistakes-tab"), label("mistakes")];

const list = make("div", { className: "check" });
export const content = [list];
/** The puzzle whose mistakes are listed. */
let listed = "";

/** @param {import("../../gridlapse.js").Example} trap @param {number} mistake */
function card({ title, lesson, text, plays }, mistake) {
  const host = make("div");
  const play = () => page.settled().then(() => beside.play(mistake, 0, host));
  const load = async () => {
    await page.offer({ text });
    if (plays) play();
  };
  const actions = [
    plays ? button(label("play-beside"), play, "link") : "",
    button(label("load-trap"), load, "link"),
  ];
  const words = [make("h3", {}, say(title)), make("p", {}, say(lesson))];
  return make("div", { className: "mistake" }, ...words, ...actions, host);
}

export const refresh = page.latest(async () => {
  const id = state.puzzle?.id;
  for (const remark of list.querySelectorAll(".mistake > div > p")) remark.remove();
  if (!id || id === listed) return;
  list.replaceChildren(...(await page.wasm.traps(id)).map(card));
  listed = id;
});
