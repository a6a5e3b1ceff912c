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

const lines = [];
require("readline")
  .createInterface({ input: process.stdin, output: process.stdout })
  .on("line", (line) => lines.push(line))
  .on("close", () => {
    process.stdout.write(`${solve(lines)}\n`);
    process.exit();
    console.log("after the exit");
  });
