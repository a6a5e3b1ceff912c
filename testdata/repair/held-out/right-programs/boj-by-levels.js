const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const links = numbers[0] + numbers[1];
const target = {};
for (let k = 1; k <= links; k++) {
  target[numbers[2 * k]] = numbers[2 * k + 1];
}
const reached = new Set([1]);
let wave = [1];
let rolls = 0;
while (!reached.has(100)) {
  const nextWave = [];
  for (const square of wave) {
    for (let pips = 1; pips <= 6; pips++) {
      const landed = square + pips;
      if (landed > 100) continue;
      const rest = target[landed] || landed;
      if (reached.has(rest)) continue;
      reached.add(rest);
      nextWave.push(rest);
    }
  }
  wave = nextWave;
  rolls = rolls + 1;
}
console.log(rolls);
