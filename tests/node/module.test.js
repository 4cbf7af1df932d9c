// The wasm module as a program sees it.

import assert from "node:assert/strict";
import { test } from "node:test";
import init, { generate, generators, puzzles, read } from "../../target/npm/node.js";

const DETOUR = "1\n4 5 2\n#####\n#S#F#\n#...#\n#####";
const RUNS = {
  reduce: [DETOUR, ["remove 7"]],
  fire: ["1\n4 3\n####\n#*@.\n####", ["burn 6", "move 7", "burn 7", "escape 6,7"]],
  swans: ["1 4\nLXXL", ["swim 0,3", "melt 1,2", "swim 1,2", "route 0,1,2,3"]],
};

function told(steps) {
  const lines = [];
  for (const { kind, cells } of steps) lines.push(`${kind} ${cells.toSorted()}`);
  return lines;
}

for (const [puzzle, [text, expected]] of Object.entries(RUNS)) {
  test(`${puzzle}: for...of walks the steps, which are plain objects`, () => {
    const board = read(text).board(0);
    assert.equal(board.puzzle, puzzle);
    assert.deepEqual(told(board.steps()), expected);
    const [first] = board.steps();
    assert.equal(Object.getPrototypeOf(first), Object.prototype);
    assert.ok(first.cells instanceof Uint32Array);
  });
}

for (const { id, landmark } of puzzles()) {
  test(`${id}: iterating equals seeking, and the last layer has the path's end`, () => {
    const board = read(generate(id, generators(id)[0].id, 21, 30, 1)).board(0);
    const sought = Array.from({ length: board.lastStep }, (_, at) => board.step(at + 1));
    assert.ok(sought.length > 0);
    assert.deepEqual([...board.steps()], sought);

    const [layers, path] = [[...board.layers(1)], board.path(1)];
    assert.equal(layers.length, landmark ? path.length : 0);
    for (const { index, cells } of layers) assert.ok(cells.includes(path[index]));
  });
}

test("the layers are those after the given number of removals", () => {
  const board = read(DETOUR).board(0);
  const layers = (...cells) => cells.map((layer) => `layer ${layer}`);
  assert.deepEqual(told(board.layers(0)), layers("6", "11", "12", "13", "8"));
  assert.deepEqual(told(board.layers(1)), layers("6", "7,11", "8,12"));
});

test("an iterator outlives its board and its input, and ends when a loop leaves it", () => {
  const input = read(RUNS.swans[0]);
  const board = input.board(0);
  const steps = board.steps();
  board.free();
  input.free();
  assert.equal(steps.next().value.index, 1);
  const [second] = steps;
  assert.equal(second.index, 2);
  assert.deepEqual(steps.next(), { done: true, value: undefined });
});

const FAULTS = [
  ["2 4\nLXXL\n.X?.", { kind: "input.stray", line: 3, column: 3 }],
  ["1\n3 3\n#@#\n#.#\n#@#", { kind: "rule.piece-count", line: 3, column: 2 }],
  ["1\n3 4 1\n####\n#SF.\n####", { kind: "reduce.open-border", line: 4, column: 4 }],
];

for (const [text, fields] of FAULTS) {
  test(`${fields.kind} is an Error with a kind, a line and a column`, () => {
    const solve = () => read(text).output();
    assert.throws(solve, Error);
    assert.throws(solve, { ...fields, message: /\w/ });
    assert.equal(read("1 2\nLL").output(), "0\n");
  });
}

test("code written for a browser runs too", async () => {
  assert.ok((await init()).memory instanceof WebAssembly.Memory);
});

test("text that is not ASCII is read whole, and places in it count characters", () => {
  assert.equal(read(`${"예제 🦢\n".repeat(50)}1 4\nLXXL`).output(), "1\n");
  assert.throws(() => read("예제 🦢\n1 4\nLXX.").output(), { line: 3, span: [10, 11] });
});
