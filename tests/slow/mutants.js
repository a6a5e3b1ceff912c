// Counts a solution's wrong answers: node mutants.js SOLUTION BOARDS ANSWERS
"use strict";
const fs = require("fs");
const { load, boardsIn } = require("./mutant.js");

const [solutionPath, boardsPath, answersPath] = process.argv.slice(2);
const expected = fs.readFileSync(answersPath, "utf8").trim().split("\n");
const given = boardsIn(boardsPath).map(load(solutionPath));
const wrong = given.filter((answer, index) => answer !== expected[index]);
console.log(`${wrong.length} of ${given.length}`);
