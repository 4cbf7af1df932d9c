// A stranger's program. `./dev package` compiles and runs it in a new project that has only the
// npm tarball.

import { read, type Step } from "gridlapse";

const EXAMPLES: [text: string, verdict: string, kinds: string][] = [
  ["1\n4 5 2\n#####\n#S#F#\n#...#\n#####", "POSSIBLE", "remove"],
  ["1\n4 3\n####\n#*@.\n####", "2", "burn move burn escape"],
  ["1 4\nLXXL", "1", "swim melt swim route"],
];

for (const [text, verdict, kinds] of EXAMPLES) {
  const input = read(text);
  const board = input.board(0);
  const steps: Step[] = [];
  for (const step of board.steps()) steps.push(step);
  const found = `${input.answer(0).verdict}: ${steps.map((step) => step.kind).join(" ")}`;
  console.log(board.puzzle, found);
  if (found !== `${verdict}: ${kinds}`) throw new Error(`expected ${verdict}: ${kinds}`);
}

// @ts-expect-error: if this passed, the types would be `any`.
read("1 2\nLL").board(0).noSuchField;
