// Counts a solution's wrong answers: node mutants.js SOLUTION BOARDS ANSWERS
"use strict";
const fs = require("fs");

const [source, boards, answers] = process.argv.slice(2).map((path) => fs.readFileSync(path, "utf8"));

class Queue extends Array {
  constructor(items) {
    super();
    this.push(...items);
    Object.assign(this, { enqueue: this.push, dequeue: this.shift, isEmpty: () => !this.length });
  }
}

function leetcode() {
  const solve = new Function("Queue", `${source}\nreturn snakesAndLadders;`)(Queue);
  return boards.trim().split("\n").map((line) => solve(JSON.parse(line)));
}

function boj() {
  const run = new Function("require", "console", source);
  return boards.trim().split("\n\n").map((board) => {
    const printed = [];
    run(() => ({ readFileSync: () => `${board}\n` }), { log: (value) => printed.push(value) });
    return printed.join("\n");
  });
}

const expected = answers.trim().split("\n");
const given = boards.startsWith("[") ? leetcode() : boj();
const wrong = given.filter((answer, index) => String(answer) !== expected[index]);
console.log(`${wrong.length} of ${given.length}`);
