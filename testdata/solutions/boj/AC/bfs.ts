// BOJ 16928: the fewest rolls from square 1 to square 100, by breadth-first search.
import * as fs from "fs";

const last = 100;
// Where a roll that lands on each square ends: there, or at the end of its jump.
const ends = Array.from({ length: last + 1 }, (_, square) => square);
const lines = fs.readFileSync("/dev/stdin", "utf8").trim().split("\n");
for (const line of lines.slice(1)) {
  const [start, end] = line.split(" ").map(Number);
  ends[start] = end;
}

// The fewest rolls to each square, or -1 if it has not been reached.
const rolls: number[] = new Array(last + 1).fill(-1);
rolls[1] = 0;
// The oldest square leaves first, so each is first reached by the fewest rolls.
const waiting = [1];
while (waiting.length > 0) {
  const square = waiting.shift()!;
  for (let landed = square + 1; landed <= square + 6 && landed <= last; landed++) {
    // The jump is forced, so take it before asking whether the square is new.
    const end = ends[landed];
    if (rolls[end] === -1) {
      rolls[end] = rolls[square] + 1;
      waiting.push(end);
    }
  }
}
console.log(rolls[last]);
