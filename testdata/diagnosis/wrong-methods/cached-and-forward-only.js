function snakesAndLadders(board) {
  const n = board.length;
  const memo = new Map();
  const at = (k) => {
    const row = Math.floor((k - 1) / n);
    const col = (k - 1) % n;
    return board[n - 1 - row][row & 1 ? n - 1 - col : col];
  };
  function dp(k) {
    if (k === n * n) return 0;
    if (memo.has(k)) return memo.get(k);
    let res = Infinity;
    for (let d = 1; d <= 6 && k + d <= n * n; d++) {
      const to = at(k + d) === -1 ? k + d : at(k + d);
      if (to > k) res = Math.min(res, dp(to) + 1);
    }
    memo.set(k, res);
    return res;
  }
  const res = dp(1);
  return res === Infinity ? -1 : res;
}
