const numbers = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const to = Array.from({ length: 101 }, (_, square) => square);
for (let i = 2; i < numbers.length; i += 2) to[numbers[i]] = numbers[i + 1];
const best = Array(101).fill(999);
function go(square, rolls) {
  if (rolls >= best[square]) return;
  best[square] = rolls;
  for (let face = 6; face > 1; face--) {
    if (square + face <= 100) go(to[square + face], rolls + 1);
  }
}
go(0, 0);
console.log(best[100]);
