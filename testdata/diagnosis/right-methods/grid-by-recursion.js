var snakesAndLadders = function (board) {
  const cells = [-1];
  [...board].reverse().forEach((row, i) => cells.push(...(i % 2 ? [...row].reverse() : row)));
  const last = cells.length - 1;
  const best = Array(last + 1).fill(Infinity);
  const go = (square, rolls) => {
    if (rolls >= best[square]) return;
    best[square] = rolls;
    for (let t = Math.min(square + 6, last); t > square; t--) {
      go(cells[t] === -1 ? t : cells[t], rolls + 1);
    }
  };
  go(1, 1);
  return best[last] === Infinity ? 0 : best[last];
};
