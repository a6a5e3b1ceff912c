var snakesAndLadders = function (board) {
  const n = board.length;
  const cellOf = (label) => {
    const floor = Math.floor((label - 1) / n);
    const offset = (label - 1) % n;
    return board[n - floor - 1][floor % 2 === 0 ? offset : n - offset - 1];
  };
  const steps = new Map([[1, 0]]);
  const pending = [1];
  while (pending.length > 0) {
    const current = pending.shift();
    if (current === n * n) return steps.get(current);
    for (let dice = 1; dice <= 6 && current + dice <= n * n; dice++) {
      const cell = cellOf(current + dice);
      const label = cell !== -1 ? cell : current + dice;
      if (!steps.has(label)) {
        steps.set(label, steps.get(current) + 1);
        pending.push(label);
      }
    }
  }
  return -1;
};
