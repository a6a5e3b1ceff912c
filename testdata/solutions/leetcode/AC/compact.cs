public class Solution
{
    public int SnakesAndLadders(int[][] board)
    {
        int n = board.Length, last = n * n;
        int[] rolls = Enumerable.Repeat(-1, last + 1).ToArray();
        rolls[1] = 0;
        var waiting = new Queue<int>(new[] { 1 });
        while (waiting.TryDequeue(out int square))
        {
            for (int landed = square + 1; landed <= Math.Min(square + 6, last); landed++)
            {
                int row = (landed - 1) / n, column = (landed - 1) % n;
                int cell = board[n - 1 - row][row % 2 == 1 ? n - 1 - column : column];
                int next = cell == -1 ? landed : cell;
                if (rolls[next] >= 0) continue;
                rolls[next] = rolls[square] + 1;
                waiting.Enqueue(next);
            }
        }
        return rolls[last];
    }
}
