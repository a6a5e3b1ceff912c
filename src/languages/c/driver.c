// LeetCode's side of a C solution.
#include "serve.h"

#define main ladders_unused_main
#include "solution.c"
#undef main

int main(void) { return ladders_serve(snakesAndLadders, "\001ladders="); }
