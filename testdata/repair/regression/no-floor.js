var snakesAndLadders = function (board) {
  const n = board.length;
  const valueAt = (label) => {
    const row = Math.floor(label / n);
    const col = (label - 1) % n;
    return board[n - 1 - row][row % 2 === 0 ? col : n - 1 - col];
  };
  const dist = new Array(n * n + 1).fill(-1);
  dist[1] = 0;
  const queue = [1];
  while (queue.length > 0) {
    const curr = queue.shift();
    for (let next = curr + 1; next < curr + 6 && next <= n * n; next++) {
      const dest = valueAt(next) === -1 ? next : valueAt(next);
      if (dist[dest] === -1) {
        dist[dest] = dist[curr] + 1;
        queue.push(dest);
      }
    }
  }
  return dist[n * n];
};
