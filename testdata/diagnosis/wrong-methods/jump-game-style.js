var snakesAndLadders = function (board) {
  const flat = [0];
  board.reverse().forEach((row, i) => flat.push(...(i % 2 ? row.reverse() : row)));
  const end = flat.length - 1;
  let cur = 1;
  for (let moves = 1; moves <= end; moves++) {
    let reach = cur;
    for (let next = cur + 1; next <= Math.min(cur + 6, end); next++) {
      reach = Math.max(reach, flat[next] === -1 ? next : flat[next]);
    }
    if (reach === end) return moves;
    cur = reach;
  }
  return -1;
};
