// LeetCode 909: the fewest rolls to the last square, by breadth-first search.
class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int last = n * n;
        // Where a roll that lands on each square ends: there, or at the end of its jump.
        int[] ends = new int[last + 1];
        for (int square = 1; square <= last; square++) {
            // Squares count from the bottom left, and every second row runs backwards.
            int row = (square - 1) / n;
            int column = (square - 1) % n;
            if (row % 2 == 1) column = n - 1 - column;
            int cell = board[n - 1 - row][column];
            ends[square] = cell == -1 ? square : cell;
        }

        // The fewest rolls to each square, or -1 if it has not been reached.
        int[] rolls = new int[last + 1];
        Arrays.fill(rolls, -1);
        rolls[1] = 0;
        // The oldest square leaves first, so each is first reached by the fewest rolls.
        Queue<Integer> waiting = new ArrayDeque<>();
        waiting.add(1);
        while (!waiting.isEmpty()) {
            int square = waiting.poll();
            for (int landed = square + 1; landed <= square + 6 && landed <= last; landed++) {
                // The jump is forced, so take it before asking whether the square is new.
                int end = ends[landed];
                if (rolls[end] == -1) {
                    rolls[end] = rolls[square] + 1;
                    waiting.add(end);
                }
            }
        }
        return rolls[last];
    }
}
