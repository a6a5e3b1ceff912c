var snakesAndLadders = function (board) {
  const size = board.length;
  const cells = [];
  let goesRight = true;
  for (let row = size - 1; row >= 0; row--) {
    for (let column = 0; column < size; column++) {
      cells.push(board[row][goesRight ? column : size - 1 - column]);
    }
    goesRight = !goesRight;
  }
  const last = cells.length - 1;
  const visited = new Array(cells.length).fill(false);
  const queue = [{ index: 0, moves: 0 }];
  while (queue.length > 0) {
    const { index, moves } = queue.shift();
    if (index === last) return moves;
    for (let step = index + 1; step <= Math.min(index + 6, last); step++) {
      const stop = cells[step] > 0 ? cells[step] - 1 : step;
      if (!visited[stop]) {
        visited[stop] = true;
        queue.push({ index: stop, moves: moves + 1 });
      }
    }
  }
  return -1;
};
