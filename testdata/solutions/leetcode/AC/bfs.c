// LeetCode 909: the fewest rolls to the last square, by breadth-first search.
int snakesAndLadders(int **board, int boardSize, int *boardColSize) {
    int n = boardSize;
    int last = n * boardColSize[0];
    // Where a roll that lands on each square ends: there, or at the end of its jump.
    int ends[last + 1];
    for (int square = 1; square <= last; square++) {
        // Squares count from the bottom left, and every second row runs backwards.
        int row = (square - 1) / n;
        int column = (square - 1) % n;
        if (row % 2 == 1) column = n - 1 - column;
        int cell = board[n - 1 - row][column];
        ends[square] = cell == -1 ? square : cell;
    }

    // The fewest rolls to each square, or -1 if it has not been reached.
    int rolls[last + 1];
    for (int square = 0; square <= last; square++) rolls[square] = -1;
    rolls[1] = 0;
    // The oldest square leaves first, so each is first reached by the fewest rolls.
    int waiting[last];
    int head = 0, tail = 0;
    waiting[tail++] = 1;
    while (head < tail) {
        int square = waiting[head++];
        for (int landed = square + 1; landed <= square + 6 && landed <= last; landed++) {
            // The jump is forced, so take it before asking whether the square is new.
            int end = ends[landed];
            if (rolls[end] == -1) {
                rolls[end] = rolls[square] + 1;
                waiting[tail++] = end;
            }
        }
    }
    return rolls[last];
}
