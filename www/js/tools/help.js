// The sheet of keys.

import { button, make, say, write } from "../context.js";

const KEYS = [
  ["Space", "keys-play"],
  ["← →", "keys-step"],
  ["PgUp PgDn", "keys-clicker"],
  ["Home End", "keys-ends"],
  ["[ ]", "keys-leap"],
  ["P N", "keys-case"],
  ["+ − 0", "keys-zoom"],
  ["← ↑ ↓ →", "keys-cell"],
  ["D", "draw"],
  ["1…9 Enter", "keys-paint"],
  ["Ctrl+Z Ctrl+Y", "keys-undo"],
  ["E", "examples"],
  ["L", "follow"],
  ["F", "present"],
  ["Esc", "close"],
];

export function open() {
  const rows = KEYS.flatMap(([keys, meaning]) => [
    make("dt", {}, ...keys.split(" ").map((key) => make("kbd", {}, key))),
    write(make("dd"), meaning),
  ]);
  const title = write(make("h2"), "help");
  const close = button("close", () => sheet.close(), "small");
  const sheet = make(
    "dialog",
    { ariaLabel: title.textContent, onclose: () => sheet.remove() },
    make("div", { className: "head" }, title, close),
    make("dl", {}, ...rows),
    make("p", { className: "quiet" }, say("help-cells")),
  );
  sheet.setAttribute("closedby", "any");
  document.body.append(sheet);
  sheet.showModal();
}
