// The current puzzle's rules.

import * as page from "../context.js";

const text = page.make("div", { className: "labelled" });

function fill() {
  const paragraphs = page.word(page.state.puzzle?.rules ?? "").split("\n");
  text.replaceChildren(...paragraphs.map((paragraph) => page.make("p", {}, paragraph)));
}

text.style.gap = "0.7rem";
page.watch(["puzzle", "language"], fill);

export function open() {
  fill();
  page.openPanel("rules", [text]);
}
