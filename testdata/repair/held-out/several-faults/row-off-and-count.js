var snakesAndLadders = function (board) {
    const n = board.length;
    const position = (square) => {
        const up = Math.floor(square / n);
        const along = (square - 1) % n;
        return [n - 1 - up, up % 2 === 0 ? along : n - 1 - along];
    };
    const visited = new Set([1]);
    const queue = [[1, 0]];
    while (queue.length) {
        const [square, moves] = queue.shift();
        for (let roll = 1; roll <= 6; roll++) {
            let next = square + roll;
            const [r, c] = position(next);
            if (board[r][c] !== -1) next = board[r][c];
            if (next === n * n) return moves;
            if (!visited.has(next)) {
                visited.add(next);
                queue.push([next, moves + 1]);
            }
        }
    }
    return -1;
};
