const rows = require("fs").readFileSync(0, "utf8").trim().split("\n");
const links = {};
for (const row of rows.slice(1)) {
  const [foot, top] = row.split(" ").map(Number);
  links[foot] = top;
}
function play() {
  const been = {};
  const players = [{ place: 1, throws: 0 }];
  while (players.length) {
    const { place, throws } = players.shift();
    if (place === 100) return throws;
    for (let face = 6; face >= 1; face--) {
      const reached = links[place + face] || place + face;
      if (reached <= 99 && !been[reached]) {
        been[reached] = true;
        players.push({ place: reached, throws: throws - 1 });
      }
    }
  }
}
console.log(play());
