const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const move = new Map(lines.slice(1).map((line) => line.trim().split(' ').map(Number)));
const dist = new Map([[1, 0]]);
for (const [square, rolls] of dist) {
  for (let dice = 1; dice <= 6 && square + dice <= 100; dice++) {
    const next = move.get(square + dice) ?? square + dice;
    if (!dist.has(next)) dist.set(next, rolls + 1);
  }
}
console.log(dist.get(10));
