class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int[] best = new int[n * n + 1];
        Arrays.fill(best, 9999);
        best[n * n] = 0;
        for (int pos = n * n - 1; pos >= 1; pos--) {
            for (int k = 1; k <= 6 && pos + k <= n * n; k++) {
                int value = valueAt(board, pos + k);
                int to = value == -1 ? pos + k : value;
                best[pos] = Math.min(best[pos], 1 + best[to]);
            }
        }
        return best[1] >= 9999 ? -1 : best[1];
    }

    private int valueAt(int[][] board, int pos) {
        int n = board.length, r = (pos - 1) / n, c = (pos - 1) % n;
        return board[n - 1 - r][r % 2 == 0 ? c : n - 1 - c];
    }
}
