class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        boolean[] visited = new boolean[n * n + 1];
        Queue<Integer> queue = new LinkedList<>();
        queue.offer(1);
        int steps = 0;
        while (!queue.isEmpty()) {
            int size = queue.size();
            steps++;
            while (size-- > 0) {
                int curr = queue.poll();
                if (curr == n * n) return steps;
                for (int i = 1; i <= 6 && curr + i <= n * n; i++) {
                    int value = valueAt(board, curr + i);
                    int next = value == -1 ? curr + i : value;
                    if (visited[next]) continue;
                    visited[next] = true;
                    queue.offer(next);
                }
            }
        }
        return -1;
    }

    private int valueAt(int[][] board, int num) {
        int n = board.length;
        int row = (num - 1) / n;
        int col = (num - 1) % n;
        if (row % 2 == 1) col = n - 1 - col;
        return board[row][col];
    }
}
