import * as fs from "fs";

type Jumps = Map<number, number>;

function solve(jump: Jumps): number {
  const rolls = new Map<number, number>([[1, 0]]);
  for (const [square, count] of rolls) {
    for (let landed = square + 1; landed <= Math.min(square + 6, 100); landed++) {
      const next = jump.get(landed) ?? landed;
      if (!rolls.has(next)) rolls.set(next, count + 1);
    }
  }
  return rolls.get(100)!;
}

const lines: string[] = fs.readFileSync("/dev/stdin", "utf8").trim().split("\n");
const pairs = lines.slice(1).map((line) => line.split(" ").map(Number) as [number, number]);
process.stdout.write(`${solve(new Map(pairs))}\n`);
