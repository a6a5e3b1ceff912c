// The host of JavaScript copies. Each copy gets a context, which all its runs share.
"use strict";
const fs = require("fs");
const path = require("path");
const util = require("util");
const vm = require("vm");
const { RETURN_SOLVER, judgesGlobals } = require("./leetcode.cjs");
const { compile, serve } = require("./sandbox.cjs");

const isLeetCode = process.argv[2] === "leetcode";
let script;
let context;
let solve;
let turnsLeft;

function takeTurn() {
  turnsLeft -= 1;
  if (turnsLeft < 0) throw { name: "out of turns" };
  return false;
}

function makeReady(filename) {
  solve = undefined;
  if (script?.filename === filename) return;
  script = compile(filename, isLeetCode ? RETURN_SOLVER : "");
  context = vm.createContext(isLeetCode ? { ...judgesGlobals } : {});
}

serve((request, current) => {
  const [, copy, turns, folder] = request.match(/^(\d+) (\d+) (.*)/);
  turnsLeft = Number(turns);
  if (turnsLeft === 0) {
    makeReady(path.join(folder, `copy_${copy}.js`));
  } else if (isLeetCode) {
    solve ??= current.run(script, context, takeTurn);
    const answer = solve(JSON.parse(fs.readFileSync("dev/stdin", "utf8")));
    current.settle(`=${typeof answer === "number" ? answer : util.inspect(String(answer))}`);
  } else {
    current.run(script, context, takeTurn);
  }
});
