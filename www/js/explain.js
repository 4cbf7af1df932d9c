// What stands beside the picture: the cell's story, the pseudo-code and the legend.

import { $, button, make } from "./dom.js";
import { wasm } from "./engine.js";
import { seek } from "./player.js";
import { state, update, watch } from "./state.js";
import { posOf } from "./view.js";
import { say, word, write } from "./words.js";

/** A story's sentences, each with a jump to its step. @param {import("../gridlapse.js").Story} [story] */
export const tell = (story) =>
  (story?.lines ?? []).map(({ message, step }) => {
    const line = make("p", {}, say(message), " ");
    if (step !== undefined) line.append(button("jump", () => seek(step), "link"));
    return line;
  });

/** A picture of an entry of the current puzzle's legend. @param {number} entry */
export function swatch(entry) {
  const side = Math.round(18 * devicePixelRatio);
  const canvas = make("canvas", { width: side, height: side, className: "swatch" });
  wasm.swatch(state.puzzle?.id ?? "", entry, side, state.dark).then((pixels) => {
    const image = new ImageData(new Uint8ClampedArray(pixels), side);
    canvas.getContext("2d")?.putImageData(image, 0, 0);
  });
  return canvas;
}

watch(["puzzle", "dark"], () => {
  const entries = (state.puzzle?.legend ?? []).map(({ name, symbol }, entry) =>
    make("li", {}, swatch(entry), say(name), symbol ? make("code", {}, symbol) : ""),
  );
  $("legend").replaceChildren(...entries);
});

watch(["puzzle", "dark", "summary"], () => {
  $("legend")
    .querySelectorAll("code")
    .forEach((code, at) => {
      code.textContent = state.summary?.symbols[at] ?? code.textContent;
    });
});

watch(["pinned", "drawing"], () => {
  $("inspector").classList.toggle("pinned", state.pinned !== undefined && !state.drawing);
});
$("unpin").onclick = () => update({ cursor: undefined, pinned: undefined });

function lightLine() {
  [...$("code").children].forEach((line, at) => {
    line.ariaCurrent = at === state.frame?.line ? "step" : null;
  });
}

watch(["puzzle", "language"], () => {
  const lines = word(state.puzzle?.code ?? "").split("\n");
  $("code").replaceChildren(...lines.map((line) => make("li", {}, line)));
  write($("puzzle"), state.puzzle?.title);
  lightLine();
});

let told = "";
watch(["frame", "language"], () => {
  const { frame, cursor, puzzle } = state;
  lightLine();
  write($("frontier"), frame?.frontier);
  const tables = frame?.picture.numbers.length ? frame.picture.tables : [];
  const [first, second] = tables.map((table) => word(puzzle?.tables[table].name ?? ""));
  write($("tables"), second ? "two-tables" : first && "one-table", { first, second });

  // A hurried frame has no story, and an unchanged one keeps its buttons, and so the focus.
  if (frame && cursor !== undefined && !frame.story) return;
  const story = cursor === undefined ? undefined : frame?.story;
  const telling = JSON.stringify([cursor, story]);
  if (telling === told) return;
  told = telling;
  write($("cell"), story ? "cell-at" : "cell", posOf(cursor ?? 0));
  const hint = make("p", { className: "quiet" }, say("point"));
  $("story").replaceChildren(...(story ? tell(story) : [hint]));
});
