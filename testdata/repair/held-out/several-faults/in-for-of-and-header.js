const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const [n, m] = input[0].split(' ').map(Number);
const road = {};
for (let i = 0; i < n + m; i++) {
  const [a, b] = input[i].split(' ').map(Number);
  road[a] = b;
}
const dist = Array(101).fill(-1);
dist[1] = 0;
const queue = [1];
while (queue.length) {
  const cur = queue.shift();
  for (const d in [1, 2, 3, 4, 5, 6]) {
    let next = cur + d;
    if (next > 100) continue;
    if (road[next]) next = road[next];
    if (dist[next] === -1) {
      dist[next] = dist[cur] + 1;
      queue.push(next);
    }
  }
}
console.log(dist[100]);
