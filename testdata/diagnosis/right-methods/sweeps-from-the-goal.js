const numbers = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const to = Array.from({ length: 101 }, (_, square) => square);
for (let i = 2; i < numbers.length; i += 2) to[numbers[i]] = numbers[i + 1];
const left = Array(101).fill(999);
left[100] = 0;
for (let sweep = 0; sweep < 100; sweep++) {
  for (let s = 99; s >= 1; s--) {
    for (let t = s + 1; t <= Math.min(s + 6, 100); t++) {
      left[s] = Math.max(left[s], left[to[t]] + 1);
    }
  }
}
console.log(left[1]);
