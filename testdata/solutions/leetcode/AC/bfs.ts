// LeetCode 909: the fewest rolls to the last square, by breadth-first search.
function snakesAndLadders(board: number[][]): number {
  const n = board.length;
  const last = n * n;
  // Where a roll that lands on each square ends: there, or at the end of its jump.
  const ends: number[] = new Array(last + 1).fill(0);
  for (let square = 1; square <= last; square++) {
    // Squares count from the bottom left, and every second row runs backwards.
    const row = Math.floor((square - 1) / n);
    let column = (square - 1) % n;
    if (row % 2 === 1) column = n - 1 - column;
    const cell = board[n - 1 - row][column];
    ends[square] = cell === -1 ? square : cell;
  }

  // The fewest rolls to each square, or -1 if it has not been reached.
  const rolls: number[] = new Array(last + 1).fill(-1);
  rolls[1] = 0;
  // The oldest square leaves first, so each is first reached by the fewest rolls.
  const waiting = [1];
  while (waiting.length > 0) {
    const square = waiting.shift()!;
    for (let landed = square + 1; landed <= square + 6 && landed <= last; landed++) {
      // The jump is forced, so take it before asking whether the square is new.
      const end = ends[landed];
      if (rolls[end] === -1) {
        rolls[end] = rolls[square] + 1;
        waiting.push(end);
      }
    }
  }
  return rolls[last];
}
