function solve(lines) {
  const jump = new Map(lines.slice(1).map((line) => line.split(" ").map(Number)));
  const rolls = new Map([[1, 0]]);
  for (const [square, count] of rolls) {
    for (let landed = square + 1; landed <= Math.min(square + 6, 100); landed++) {
      const next = jump.get(landed) ?? landed;
      if (!rolls.has(next)) rolls.set(next, count + 1);
    }
  }
  return rolls.get(100);
}

console.log(solve(require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n")));
