// What LeetCode offers to a C solution, and the way to give it a board.
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if __has_include(<uthash.h>)
#include <uthash.h>
#endif

// A grid has one opening bracket for each row, and one around them all.
static int ladders_side(const char *json) {
    int brackets = 0;
    for (const char *at = json; *at; at++) {
        if (*at == '[') brackets++;
    }
    return brackets - 1;
}

// The board is not freed, because some solutions free it themselves.
static inline int ladders_answer(int (*solve)(int **, int, int *), char *json) {
    int side = ladders_side(json);
    int **board = malloc(side * sizeof *board);
    int *row_lengths = malloc(side * sizeof *row_lengths);
    for (int row = 0; row < side; row++) {
        row_lengths[row] = side;
        board[row] = malloc(side * sizeof **board);
        for (int column = 0; column < side; column++) {
            json += strspn(json, "[],");
            board[row][column] = (int)strtol(json, &json, 10);
        }
    }
    return solve(board, side, row_lengths);
}
