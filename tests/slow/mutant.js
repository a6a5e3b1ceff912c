// Loads a JavaScript solution as a function from a board's text to its output.
"use strict";
const fs = require("fs");

class Queue extends Array {
  constructor(items) {
    super();
    this.push(...items);
    Object.assign(this, { enqueue: this.push, dequeue: this.shift, isEmpty: () => !this.length });
  }
}

function forLeetCode(source) {
  const solve = new Function("Queue", `${source}\nreturn snakesAndLadders;`)(Queue);
  return (board) => String(solve(JSON.parse(board)));
}

function forBoj(source) {
  const run = new Function("require", "console", source);
  return (board) => {
    const printed = [];
    run(() => ({ readFileSync: () => `${board}\n` }), { log: (value) => printed.push(String(value)) });
    return printed.join("\n");
  };
}

function load(path) {
  const source = fs.readFileSync(path, "utf8");
  return source.includes("snakesAndLadders") ? forLeetCode(source) : forBoj(source);
}

// Each board of a file that `ladders gen` has printed.
function boardsIn(path) {
  const text = fs.readFileSync(path, "utf8").trim();
  return text.split(text.startsWith("[") ? "\n" : "\n\n");
}

module.exports = { load, boardsIn };
