/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function (board) {
    const n = board.length, target = n * n;
    const valueAt = (pos) => {
        const row = Math.floor((pos - 1) / n);
        const col = row % 2 === 0 ? (pos - 1) % n : n - 1 - ((pos - 1) % n);
        return board[n - 1 - row][col];
    };
    let level = [1];
    let moves = 0;
    while (level.length) {
        const nextLevel = [];
        const seen = new Set([1]);
        for (const pos of level) {
            if (pos === target) return moves;
            for (let step = pos + 1; step <= Math.min(pos + 6, target); step++) {
                const dest = valueAt(step) > 0 ? valueAt(step) : step;
                if (seen.has(dest)) continue;
                seen.add(dest);
                nextLevel.push(dest);
            }
        }
        level = nextLevel;
        moves++;
    }
    return -1;
};
