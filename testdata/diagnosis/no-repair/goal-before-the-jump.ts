type Step = [square: number, rolls: number];

function snakesAndLadders(board: number[][]): number {
  const cells = [0, ...board.reverse().flatMap((row, index) => (index % 2 ? row.reverse() : row))];
  const last = cells.length - 1;
  const seen = new Set([1]);
  const waiting = new Queue<Step>([[1, 0]]);
  while (!waiting.isEmpty()) {
    const [square, rolls] = waiting.dequeue();
    for (let landed = square + 1; landed <= Math.min(square + 6, last); landed++) {
      if (landed === last) return rolls + 1;
      const next = cells[landed] === -1 ? landed : cells[landed];
      if (!seen.has(next)) {
        seen.add(next);
        waiting.enqueue([next, rolls + 1]);
      }
    }
  }
  return -1;
}
