class Solution {
    int n;
    boolean[] visited;

    public int snakesAndLadders(int[][] board) {
        n = board.length;
        visited = new boolean[n * n + 1];
        int result = search(board, 1);
        return result >= 1000 ? -1 : result;
    }

    int search(int[][] board, int cur) {
        if (cur == n * n) return 0;
        visited[cur] = true;
        int min = 1000;
        for (int next = cur + 1; next <= Math.min(cur + 6, n * n); next++) {
            int row = (next - 1) / n, col = (next - 1) % n;
            int cell = board[n - 1 - row][row % 2 == 0 ? col : n - 1 - col];
            int to = cell == -1 ? next : cell;
            if (!visited[to]) min = Math.min(min, 1 + search(board, to));
        }
        return min;
    }
}
