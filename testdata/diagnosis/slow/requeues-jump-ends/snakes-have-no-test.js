const numbers = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const to = Array.from({ length: 101 }, (_, square) => square);
for (let i = 2; i < numbers.length; i += 2) to[numbers[i]] = numbers[i + 1];
const seen = new Set([1]);
let level = [1];
let rolls = 0;
while (!level.includes(100)) {
  const next = [];
  for (const s of level) {
    for (let t = s + 1; t <= Math.min(s + 6, 100); t++) {
      if (to[t] < t) next.push(to[t]);
      else if (!seen.has(to[t])) seen.add(to[t]), next.push(to[t]);
    }
  }
  level = next;
  rolls++;
}
console.log(rolls);
