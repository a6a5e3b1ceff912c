const [, ...pairs] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const warp = Array(101).fill(0);
pairs.forEach((pair) => {
  const words = pair.split(" ");
  warp[Number(words[0])] = Number(words[1]);
});
const cost = Array(101).fill(Infinity);
cost[1] = 0;
const todo = [1];
while (todo.length !== 0) {
  const x = todo.shift();
  for (let y = x + 1; y <= Math.min(100, x + 6); y++) {
    const z = warp[y] === 0 ? y : warp[y];
    if (cost[x] + 1 < cost[z]) {
      cost[z] = cost[x] + 1;
      todo.push(z);
    }
  }
}
console.log(cost[100]);
