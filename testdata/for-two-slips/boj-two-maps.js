const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [upCount, downCount] = lines[0].split(" ").map(Number);
const ups = new Map();
const downs = new Map();
for (let i = 1; i <= upCount + downCount; i++) {
  const [from, to] = lines[i].split(" ").map(Number);
  (to > from ? ups : downs).set(from, to);
}
const used = new Array(101).fill(false);
const queue = [[1, 0]];
let head = 0;
let answer = 0;
while (head < queue.length) {
  const [now, count] = queue[head++];
  if (now === 100) {
    answer = count;
    break;
  }
  for (let eye = 1; eye < 7; eye++) {
    let next = now + eye;
    if (next > 100) break;
    if (ups.has(next)) next = ups.get(next);
    else if (downs.has(next)) next = downs.get(next);
    if (!used[next]) {
      used[next] = true;
      queue.push([next, count + 1]);
    }
  }
}
console.log(answer);
