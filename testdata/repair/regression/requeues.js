const lines = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const jump = new Map(lines.slice(1).map((line) => line.split(" ").map(Number)));
const seen = new Set();
const waiting = [[1, 0]];
while (waiting[0][0] !== 100) {
  const [square, rolls] = waiting.shift();
  for (let landed = square + 1; landed <= Math.min(square + 6, 100); landed++) {
    if (jump.has(landed)) waiting.push([jump.get(landed), rolls + 1]);
    else if (!seen.has(landed)) waiting.push([landed, rolls + 1]);
    seen.add(landed);
  }
}
console.log(waiting[0][1]);
