// LeetCode's side of a C solution: answers each line of JSON on standard input.
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Above the solution, whose macros could change any name here.
static void ladders_serve(int (*solve)(int **, int, int *)) {
    static char line[1 << 14];
    // So that what a solution printed before a crash can be shown.
    setvbuf(stdout, NULL, _IOLBF, 4096);
    while (fgets(line, sizeof line, stdin)) {
        int side = -1;
        for (char *at = line; *at; at++) side += *at == '[';
        int **board = malloc(side * sizeof *board), *columns = malloc(side * sizeof *columns);
        char *at = line;
        for (int row = 0; row < side; row++) {
            columns[row] = side;
            board[row] = malloc(side * sizeof **board);
            for (int column = 0; column < side; column++)
                board[row][column] = (int)strtol(at + strspn(at, "[],"), &at, 10);
        }
        // The board is not freed, because some solutions free it themselves.
        printf("\001ladders=%d\n", solve(board, side, columns));
        fflush(stdout);
    }
}

#define main ladders_unused_main
#include "solution.c"
#undef main

int main(void) { ladders_serve(snakesAndLadders); }
