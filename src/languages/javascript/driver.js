// LeetCode's side of a JavaScript solution: answers each line of JSON on standard input.
"use strict";
const fs = require("fs");
const Module = require("module");
const util = require("util");
const { RETURN_SOLVER, judgesGlobals, judgesRequire, reply, write } = require("./leetcode.cjs");

const STDIN = 0;
const STDOUT = 1;
const STDERR = 2;

function printAtOnce() {
  const printer = (fd) => (...parts) => write(fd, `${util.format(...parts)}\n`);
  console.log = printer(STDOUT);
  console.info = printer(STDOUT);
  console.debug = printer(STDOUT);
  console.error = printer(STDERR);
  process.stdout.write = (text) => {
    write(STDOUT, text);
    return true;
  };
}

// Loaded as a module, so that a source map applies to it.
function load(filename) {
  const source = fs.readFileSync(filename, "utf8").replace(/^#!/, "//");
  const solution = new Module(filename);
  solution.filename = filename;
  solution.require = judgesRequire;
  return solution._compile(source + RETURN_SOLVER, filename);
}

// A board is sent only after the one before is answered, so a line never holds more than one.
function* requests() {
  const buffer = Buffer.alloc(1 << 16);
  let line = "";
  for (;;) {
    const length = fs.readSync(STDIN, buffer);
    if (length === 0) return;
    line += buffer.toString("latin1", 0, length);
    if (line.endsWith("\n")) {
      yield line;
      line = "";
    }
  }
}

Object.assign(globalThis, judgesGlobals);
printAtOnce();
const solve = load(process.argv[2]);
for (const line of requests()) {
  const answer = solve(JSON.parse(line));
  reply(`=${typeof answer === "number" ? answer : util.inspect(answer)}`);
}
process.exit(0);
