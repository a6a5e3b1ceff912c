var snakesAndLadders = function (board) {
  const flat = [0];
  board.reverse().forEach((row, i) => flat.push(...(i % 2 ? row.reverse() : row)));
  const end = flat.length - 1;
  const dp = Array(end + 1).fill(Infinity);
  dp[1] = 0;
  for (let i = 2; i <= end; i++) {
    const before = Math.min(...dp.slice(Math.max(1, i - 6), i));
    const to = flat[i] === -1 ? i : flat[i];
    dp[to] = Math.min(dp[to], before + 1);
  }
  return dp[end] === Infinity ? -1 : dp[end];
};
