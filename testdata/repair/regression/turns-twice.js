var snakesAndLadders = function (board) {
  const n = board.length;
  const cells = [0];
  let forward = false;
  for (let r = n - 1; r >= 0; r--) {
    if (forward) {
      forward = false;
    }
    if (!forward) {
      forward = true;
    }
    for (let c = 0; c < n; c++) cells.push(board[r][forward ? c : n - 1 - c]);
  }
  const dist = new Map([[1, 0]]);
  for (const [square, rolls] of dist) {
    for (let next = square + 1; next <= Math.min(square + 6, n * n); next++) {
      const to = cells[next] === -1 ? next : cells[next];
      if (!dist.has(to)) dist.set(to, rolls + 1);
    }
  }
  return dist.get(n * n) ?? -1;
};
