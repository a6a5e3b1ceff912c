const numbers = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const to = Array.from({ length: 101 }, (_, square) => square);
for (let i = 2; i < numbers.length; i += 2) to[numbers[i]] = numbers[i + 1];
function reaches(square, left, tried) {
  if (square === 100) return true;
  if (left <= tried[square]) return false;
  tried[square] = left;
  for (let t = Math.min(square + 6, 100); t > square; t--) {
    if (reaches(to[t], left - 1, tried)) return true;
  }
  return false;
}
let limit = 1;
while (!reaches(1, limit, Array(101).fill(0))) limit += 2;
console.log(limit);
