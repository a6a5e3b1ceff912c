class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        boolean[] visited = new boolean[n * n + 1];
        Queue<Integer> queue = new LinkedList<>();
        queue.add(1);
        int moves = 0;
        while (!queue.isEmpty()) {
            for (int s = 0; s < queue.size(); s++) {
                int cur = queue.poll();
                if (cur == n * n) return moves;
                for (int d = 1; d <= 6 && cur + d < n * n; d++) {
                    int next = cur + d;
                    int value = get(board, next);
                    if (value != -1) next = value;
                    if (!visited[next]) {
                        visited[next] = true;
                        queue.add(next);
                    }
                }
            }
            moves++;
        }
        return -1;
    }

    int get(int[][] board, int num) {
        int n = board.length;
        int r = (num - 1) / n, c = (num - 1) % n;
        return board[n - 1 - r][r % 2 == 0 ? c : n - 1 - c];
    }
}
