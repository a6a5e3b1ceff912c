var snakesAndLadders = function (board) {
  const size = board.length;
  const path = [];
  for (let up = 0; up < size; up++) {
    const row = board[size - 1 - up].slice();
    if (up % 2 === 1) row.reverse();
    path.push(...row);
  }
  const met = new Set([0]);
  let wave = [0];
  for (let moves = 1; wave.length > 0; moves++) {
    const following = [];
    for (const spot of wave) {
      for (let step = spot + 1; step <= spot + 6 && step < path.length; step++) {
        const stop = path[step] > 0 ? path[step] - 1 : step;
        if (stop === path.length - 1) return moves;
        if (met.has(stop)) continue;
        met.add(stop);
        following.push(stop);
      }
    }
    wave = following;
  }
  return -1;
};
