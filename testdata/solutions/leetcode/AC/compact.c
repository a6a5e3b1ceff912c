int snakesAndLadders(int **board, int boardSize, int *boardColSize) {
    int n = boardSize, last = n * boardColSize[0], waiting[400], head = 0, tail = 0;
    int rolls[401];
    memset(rolls, -1, sizeof rolls);
    rolls[waiting[tail++] = 1] = 0;
    while (head < tail) {
        int square = waiting[head++];
        for (int landed = square + 1; landed <= square + 6 && landed <= last; landed++) {
            int row = (landed - 1) / n, column = (landed - 1) % n;
            int cell = board[n - 1 - row][row % 2 ? n - 1 - column : column];
            int next = cell == -1 ? landed : cell;
            if (rolls[next] < 0) rolls[next] = rolls[square] + 1, waiting[tail++] = next;
        }
    }
    return rolls[last];
}
