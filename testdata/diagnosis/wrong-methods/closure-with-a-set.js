const [head, ...rest] = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const portal = new Map(rest.map((line) => line.split(" ").map(Number)));
const seen = new Set();
const go = (pos) => {
  if (pos >= 100) return 0;
  if (seen.has(pos)) return Infinity;
  seen.add(pos);
  let least = Infinity;
  for (let d = 6; d > 0; d--) {
    least = Math.min(least, 1 + go(portal.get(pos + d) ?? pos + d));
  }
  return least;
};
console.log(go(1));
