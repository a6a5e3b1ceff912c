const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const [n, m] = numbers;
const ladders = Array(101).fill(0);
const snakes = Array(101).fill(0);
let at = 2;
for (let i = 0; i < n; i++) ladders[numbers[at++]] = numbers[at++];
for (let i = 0; i < m; i++) snakes[numbers[at++]] = numbers[at++];

const visited = Array(101).fill(false);
const queue = [1];
visited[1] = true;
let rolls = 0;
while (queue.length > 0 && !visited[100]) {
  for (let size = queue.length; size > 0; size--) {
    const square = queue.shift();
    for (let die = 1; die <= 6; die++) {
      let next = square + die;
      if (next > 100) continue;
      if (ladders[next] !== 0) next = ladders[next];
      else if (snakes[next] !== 0) next = snakes[next];
      if (visited[next]) continue;
      visited[next] = true;
      queue.push(next);
    }
  }
  rolls += 1;
}
console.log(rolls);
