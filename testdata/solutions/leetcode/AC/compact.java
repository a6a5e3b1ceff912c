class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length, last = n * n;
        boolean[] seen = new boolean[last + 1];
        seen[1] = true;
        Queue<Pair<Integer, Integer>> waiting = new ArrayDeque<>();
        waiting.add(new Pair<>(1, 0));
        while (!waiting.isEmpty()) {
            int square = waiting.peek().getKey();
            int rolls = waiting.poll().getValue();
            if (square == last) return rolls;
            for (int landed = Math.min(square + 6, last); landed > square; landed--) {
                int row = (landed - 1) / n, column = (landed - 1) % n;
                int cell = board[n - 1 - row][row % 2 == 1 ? n - 1 - column : column];
                int next = cell == -1 ? landed : cell;
                if (!seen[next]) {
                    seen[next] = true;
                    waiting.add(new Pair<>(next, rolls + 1));
                }
            }
        }
        return -1;
    }
}
