// LeetCode's side of a C solution.
#include "serve.h"

// Answers each line of JSON on standard input. It stands above the solution, out of the reach
// of its macros.
static void ladders_serve(int (*solve)(int **, int, int *)) {
    static char line[1 << 14];
    // So that what a solution printed before a crash can be shown.
    setvbuf(stdout, NULL, _IOLBF, 4096);
    while (fgets(line, sizeof line, stdin)) {
        printf("\001ladders=%d\n", ladders_answer(solve, line));
        fflush(stdout);
    }
}

#define main ladders_unused_main
#include "solution.c"
#undef main

int main(void) { ladders_serve(snakesAndLadders); }
