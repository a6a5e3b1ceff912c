const input = require("fs").readFileSync(0, "utf8").trim().split("\n");
input.shift();
const link = {};
for (const line of input) {
  const [a, b] = line.split(" ").map(Number);
  link[a] = b;
}
let position = 1;
let answer = 0;
while (position < 100 && answer < 200) {
  const options = [];
  for (let i = 1; i <= 6; i++) options.push(link[position + i] || position + i);
  position = Math.max(...options);
  answer++;
}
console.log(answer);
