class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        Set<Integer> seen = new HashSet<>();
        Deque<Integer> queue = new ArrayDeque<>();
        queue.offer(1);
        seen.add(1);
        int moves = 0;
        while (!queue.isEmpty()) {
            for (int i = 0; i < queue.size(); i++) {
                int square = queue.poll();
                if (square == n * n) return moves;
                for (int next = square + 1; next <= Math.min(square + 6, n * n); next++) {
                    int value = valueAt(board, next);
                    int target = value == -1 ? next : value;
                    if (!seen.contains(target)) {
                        seen.add(target);
                        queue.offer(target);
                    }
                }
            }
            moves++;
        }
        return -1;
    }

    private int valueAt(int[][] board, int square) {
        int n = board.length;
        int row = n - 1 - (square - 1) / n;
        int col = (square - 1) % n;
        if ((n - 1 - row) % 2 == 1) col = n - 1 - col;
        return board[row][col];
    }
}
