// Seeded random maps. Any change of a setting makes the map again.

import * as page from "../context.js";

const { button, labelled, make, state, wasm, write } = page;

const puzzles = await wasm.puzzles();
const number = (/** @type {number} */ value) =>
  make("input", { type: "number", value: String(value), min: "0", required: true });

const puzzle = make(
  "select",
  {},
  ...puzzles.map(({ id, title }) => write(make("option", { value: id }), title)),
);
const kind = make("select");
const [rows, cols, seed] = [21, 31, 1].map(number);
const command = make("pre");
const error = make("p", { className: "error", role: "alert", hidden: true });
seed.max = String(Number.MAX_SAFE_INTEGER);

async function listKinds() {
  const { id, least, most } = puzzles[puzzle.selectedIndex];
  [rows, cols].forEach((side, at) => {
    Object.assign(side, { min: least[at], max: most[at] });
    side.valueAsNumber = Math.min(side.valueAsNumber, most[at]);
  });
  const chosen = kind.value;
  const kinds = await wasm.generators(id);
  kind.replaceChildren(
    ...kinds.map(({ id, name }) =>
      write(make("option", { value: id, selected: id === chosen }), name),
    ),
  );
}

const generate = page.latest(async () => {
  if (![rows, cols, seed].every((box) => box.reportValidity())) return;
  const [height, width, start] = [rows, cols, seed].map((box) => box.valueAsNumber);
  const line = `gridlapse gen --puzzle ${puzzle.value} --kind ${kind.value} --rows ${height} --cols ${width} --seed ${start}`;
  const text = await wasm
    .generate(puzzle.value, kind.value, height, width, start)
    .catch((problem) => {
      if (!problem.reason) throw problem;
      write(error, problem.reason);
    });
  error.hidden = Boolean(text);
  if (!text) return;
  command.textContent = line;
  terminal.hidden = false;
  await page.offer({ text });
});

const terminal = labelled("same", command);
terminal.hidden = true;
puzzle.onchange = () => listKinds().then(generate);
for (const setting of [kind, rows, cols, seed]) setting.onchange = () => generate();

function another() {
  if (!terminal.hidden) seed.valueAsNumber = (seed.valueAsNumber || 0) + 1;
  generate();
}

function largest() {
  [rows.value, cols.value] = [rows.max, cols.max];
  generate();
}

export async function open() {
  puzzle.value = state.puzzle?.id ?? puzzles[0].id;
  terminal.hidden = true;
  await listKinds();
  const row = (/** @type {Node[]} */ ...parts) => make("div", { className: "row" }, ...parts);
  page.openPanel("generate", [
    row(labelled("puzzle", puzzle), labelled("kind", kind)),
    row(labelled("rows", rows), labelled("cols", cols), labelled("seed", seed)),
    row(button("another", another, "primary"), button("largest", largest)),
    error,
    terminal,
  ]);
}
