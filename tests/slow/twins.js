// Holds what a report says of a twin to the solution's real outputs, and prints how many
// sentences there were: node twins.js SOLUTION SHOWN_BOARD REPORT
"use strict";
const assert = require("assert");
const vm = require("vm");
const { load } = require("./mutant.js");

const [solutionPath, shownText, report] = process.argv.slice(2);
const solve = load(solutionPath);

function parse(text) {
  if (!text.startsWith("[")) {
    const pairs = text.trim().split("\n").slice(1).map((line) => line.split(" ").map(Number));
    return { isGrid: false, side: 10, jumps: pairs };
  }
  const rows = JSON.parse(text).reverse();
  const cells = rows.flatMap((row, index) => (index % 2 ? row.reverse() : row));
  const jumps = cells.map((to, index) => [index + 1, to]).filter(([, to]) => to !== -1);
  return { isGrid: true, side: rows.length, jumps };
}

function textOf({ isGrid, side, jumps }) {
  if (!isGrid) {
    const ladders = jumps.filter(([from, to]) => to > from).length;
    return [[ladders, jumps.length - ladders], ...jumps].map((pair) => pair.join(" ")).join("\n");
  }
  const ends = new Map(jumps);
  const rowAt = (row) => Array.from({ length: side }, (_, at) => ends.get(row * side + at + 1) ?? -1);
  const rows = Array.from({ length: side }, (_, row) => (row % 2 ? rowAt(row).reverse() : rowAt(row)));
  return JSON.stringify(rows.reverse());
}

function answer({ side, jumps }) {
  const ends = new Map(jumps);
  const rolls = new Map([[1, 0]]);
  for (const [square, count] of rolls) {
    for (let landed = square + 1; landed <= Math.min(square + 6, side * side); landed++) {
      const next = ends.get(landed) ?? landed;
      if (!rolls.has(next)) rolls.set(next, count + 1);
    }
  }
  return rolls.get(side * side) ?? -1;
}

// `given` is undefined after a crash or a hang.
function run(board) {
  const context = { solve, text: textOf(board) };
  const right = answer(board);
  try {
    return { board, right, given: vm.runInNewContext("solve(text)", context, { timeout: 200 }) };
  } catch {
    return { board, right };
  }
}

const isWrong = ({ right, given }) => given !== undefined && given !== String(right);
const shown = run(parse(shownText));
const unbroken = report.replace(/\s+/g, " ");
const sentences = unbroken.match(/(A board to compare:|The right number is there)[^.]*\./g) ?? [];

function isRightOn(board, stated) {
  const twin = run(board);
  assert.deepEqual([twin.right, twin.given], [stated, stated]);
}

function moved(end, old, moved) {
  const index = end === "start" ? 0 : 1;
  const places = shown.board.jumps.flatMap((jump, place) => (jump[index] === old ? [place] : []));
  return places.map((place) => {
    const board = structuredClone(shown.board);
    board.jumps[place][index] = moved;
    return board;
  });
}

const checks = [
  [/with the \w+ (start|end)ing on (\d+), not (\d+), your answer is right \((.*)\)\.$/, (end, to, old, stated) => {
    const twins = moved(end, Number(old), Number(to)).map(run);
    assert(twins.some(({ right, given }) => String(right) === stated && given === stated));
  }],
  [/at (\d+) x \d+ with the same jumps, your answer is right \((.*)\)\.$/, (side, stated) => {
    isRightOn({ ...shown.board, side: Number(side) }, stated);
  }],
  [/^The right number is there, but the judge wants exactly (\S+) and/, (right) => {
    assert(shown.given.includes(right));
  }],
];

assert(isWrong(shown));
for (const sentence of sentences) {
  const [pattern, check] = checks.find(([pattern]) => pattern.test(sentence)) ?? assert.fail(sentence);
  check(...sentence.match(pattern).slice(1));
}
console.log(sentences.length);
