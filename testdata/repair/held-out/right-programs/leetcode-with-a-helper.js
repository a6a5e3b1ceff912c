function positionOf(square, n) {
  const fromBottom = Math.floor((square - 1) / n);
  let column = (square - 1) % n;
  if (fromBottom % 2 === 1) column = n - 1 - column;
  return [n - 1 - fromBottom, column];
}

var snakesAndLadders = function (board) {
  const n = board.length;
  const goal = n * n;
  const seen = new Set();
  const queue = [1];
  let moves = 0;
  while (queue.length !== 0) {
    for (let left = queue.length; left > 0; left--) {
      const square = queue.shift();
      for (let roll = 1; roll < 7; roll++) {
        let next = square + roll;
        if (next > goal) break;
        const [row, column] = positionOf(next, n);
        if (board[row][column] !== -1) next = board[row][column];
        if (next === goal) return moves + 1;
        if (seen.has(next)) continue;
        seen.add(next);
        queue.push(next);
      }
    }
    moves++;
  }
  return -1;
};
