class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int[] cells = new int[n * n + 1];
        int label = 1;
        boolean forward = true;
        for (int row = n - 1; row >= 0; row--) {
            for (int k = 0; k < n; k++) {
                cells[label++] = forward ? board[row][k] : board[row][n - 1 - k];
            }
            forward = !forward;
        }
        int[] dist = new int[n * n + 1];
        Arrays.fill(dist, -1);
        dist[1] = 0;
        Queue<Integer> q = new LinkedList<>();
        q.add(1);
        while (!q.isEmpty()) {
            int curr = q.poll();
            for (int next = curr + 1; next <= Math.min(curr + 6, n * n); next++) {
                int destination = cells[next] != -1 ? cells[next] : next;
                if (dist[next] == -1 && dist[destination] == -1) {
                    dist[destination] = dist[curr] + 1;
                    q.add(destination);
                }
            }
        }
        return dist[n * n];
    }
}
