const pairs = require("fs").readFileSync(0, "utf8").trim().split("\n").slice(1);
const jump = new Map(pairs.map((line) => line.split(" ").map(Number)));
const rolls = new Map([[1, 0]]);
for (const [square, count] of rolls) {
  for (let landed = square + 1; landed <= Math.min(square + 6, 100); landed++) {
    const end = jump.get(landed) ?? landed;
    if (end > square && !rolls.has(end)) rolls.set(end, count + 1);
  }
}
console.log(rolls.get(100));
