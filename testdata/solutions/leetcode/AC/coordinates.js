var snakesAndLadders = function (board) {
  const n = board.length;
  const cell = (square) => {
    const row = Math.floor((square - 1) / n);
    const column = (square - 1) % n;
    return board[n - 1 - row][row % 2 === 0 ? column : n - 1 - column];
  };
  const rolls = Array(n * n + 1).fill(-1);
  const queue = [1];
  rolls[1] = 0;
  while (queue.length > 0) {
    const square = queue.shift();
    for (let die = 1; die < 7 && square + die <= n * n; die++) {
      let next = square + die;
      if (cell(next) !== -1) next = cell(next);
      if (rolls[next] >= 0) continue;
      rolls[next] = rolls[square] + 1;
      queue.push(next);
    }
  }
  return rolls[n * n];
};
