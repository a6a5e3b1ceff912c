var snakesAndLadders = function (board) {
    const n = board.length;
    const path = [0];
    board.reverse().forEach((row, i) => {
        path.push(...(i % 2 ? row.reverse() : row));
    });
    const best = new Array(n * n + 1).fill(Infinity);
    best[1] = 0;
    const queue = [1];
    while (queue.length > 0) {
        const from = queue.shift();
        for (let step = 1; step <= 6; step++) {
            if (from + step > n * n) break;
            const to = path[from + step] ? path[from + step] : from + step;
            if (best[to] > best[from] + 1) {
                best[to] = best[from] + 1;
                queue.push(to);
            }
        }
    }
    return best[n * n];
};
