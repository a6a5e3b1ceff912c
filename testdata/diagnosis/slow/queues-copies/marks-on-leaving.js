const numbers = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const to = Array.from({ length: 101 }, (_, square) => square);
for (let i = 2; i < numbers.length; i += 2) to[numbers[i]] = numbers[i + 1];
const left = Array(101).fill(false);
const todo = [[1, 0]];
for (const [s, rolls] of todo) {
  if (s === 100) { console.log(rolls); break; }
  left[s] = true;
  for (let t = Math.min(s + 6, 100); t > s; t--) {
    if (!left[to[t]]) todo.push([to[t], rolls + 1]);
  }
}
