class Solution {
    private int cell(int[][] board, int label) {
        int n = board.length;
        int row = label / n;
        int col = label % n;
        if (row % 2 == 1) {
            col = n - 1 - col;
        }
        return board[n - 1 - row][col];
    }

    public int snakesAndLadders(int[][] board) {
        int last = board.length * board.length;
        int[] best = new int[last + 1];
        Arrays.fill(best, Integer.MAX_VALUE);
        best[1] = 0;
        Queue<Integer> queue = new LinkedList<>(List.of(1));
        while (!queue.isEmpty()) {
            int from = queue.remove();
            for (int label = from + 1; label <= Math.min(last, from + 6); label++) {
                int value = cell(board, label);
                int to = value == -1 ? label : value;
                if (best[from] + 1 < best[to]) {
                    best[to] = best[from] + 1;
                    queue.add(to);
                }
            }
        }
        return best[last] == Integer.MAX_VALUE ? -1 : best[last];
    }
}
