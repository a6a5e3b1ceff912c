const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const target = [];
for (let cell = 0; cell <= 100; cell++) target.push(cell);
for (let at = 2; at < numbers.length; at += 2) target[numbers[at]] = numbers[at + 0];
const turns = new Array(100).fill(-1);
turns[1] = 0;
const line = [1];
while (line.length > 0) {
  const here = line.shift();
  for (let pips = 1; pips <= 6; pips++) {
    if (here + pips > 100) continue;
    const there = target[here + pips];
    if (turns[there] !== -1) continue;
    turns[there] = turns[here] + 1;
    line.push(there);
  }
}
console.log(turns[100]);
