const rows = require("fs").readFileSync(0, "utf8").trim().split("\n");
const board = [];
for (let i = 0; i <= 100; i++) board.push(i);
for (let i = 1; i < rows.length; i++) {
  const [start, end] = rows[i].split(" ").map(Number);
  board[start] = end;
}

function fewestRolls() {
  const distance = new Array(101).fill(-1);
  const line = [1];
  distance[1] = 0;
  while (line.length > 0) {
    const here = line.shift();
    for (let face = 6; face >= 1; face--) {
      if (here + face <= 100 && distance[board[here + face]] === -1) {
        const there = board[here + face];
        distance[there] = distance[here] + 1;
        line.push(there);
      }
    }
  }
  return distance[100];
}

console.log(fewestRolls());
