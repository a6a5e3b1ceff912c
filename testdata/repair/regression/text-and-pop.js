const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [n, m] = input[0].split(" ").map(Number);
const board = Array(101).fill(0);
for (let i = 1; i < n + m; i++) {
  const [a, b] = input[i].split(" ").map(Number);
  board[a] = b;
}
const visited = Array(101).fill(false);
const queue = [[1, 0]];
while (queue.length) {
  const [pos, count] = queue.pop();
  if (pos === 100) {
    console.log(count);
    break;
  }
  for (let d = 1; d <= 6; d++) {
    let next = pos + d;
    if (next > 100) continue;
    if (board[next]) next = board[next];
    if (visited[next]) continue;
    visited[next] = true;
    queue.push([next, count + 1]);
  }
}
