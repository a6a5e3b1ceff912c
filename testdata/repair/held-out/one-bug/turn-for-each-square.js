const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [N, M] = lines[0].split(" ").map(Number);
const board = Array.from({ length: 101 }, (_, i) => i);
for (let i = 1; i <= N + M; i++) {
  const [from, to] = lines[i].split(" ").map(Number);
  board[from] = to;
}

function play() {
  const visited = new Array(101).fill(false);
  let frontier = [1];
  let turn = 0;
  while (!frontier.includes(100)) {
    const coming = [];
    for (const now of frontier) {
      for (let die = 1; die <= 6 && now + die <= 100; die++) {
        const spot = board[now + die];
        if (visited[spot]) continue;
        visited[spot] = true;
        coming.push(spot);
      }
      turn += 1;
    }
    frontier = coming;
  }
  return turn;
}

console.log(play());
