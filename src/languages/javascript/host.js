// The host of a batch of JavaScript copies. Each run gets a fresh context.
"use strict";
const fs = require("fs");
const path = require("path");
const util = require("util");
const { RETURN_SOLVER, judgesGlobals, write } = require("./leetcode.cjs");
const { compile, serve } = require("./sandbox.cjs");

const STDOUT = 1;
const isLeetCode = process.argv[2] === "leetcode";
let script;

function turnCounter(turns) {
  let left = turns;
  return () => {
    left -= 1;
    if (left < 0) throw new Error("out of turns");
    return false;
  };
}

function answerEachBoard(solve) {
  for (const line of fs.readFileSync("dev/stdin", "utf8").trim().split("\n")) {
    write(STDOUT, `\x02answer=${util.inspect(solve(JSON.parse(line)))}\n`);
  }
}

serve((request, run) => {
  const [copy, turns] = request.split(" ").map(Number);
  const laddersTurn = turnCounter(turns);
  if (turns === 0) {
    script = compile(path.join(__dirname, `copy_${copy}.txt`), isLeetCode ? RETURN_SOLVER : "");
  } else if (isLeetCode) {
    answerEachBoard(run(script, { laddersTurn, ...judgesGlobals }));
  } else {
    run(script, { laddersTurn });
  }
});
