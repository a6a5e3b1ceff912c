// LeetCode's side of a C++ solution.
// A precompiled header serves only if this file includes it first.
#include <bits/stdc++.h>

#include "serve.h"

// Answers each line of JSON on standard input. It stands above the solution, out of the reach
// of its macros.
static void ladders_serve(int (*solve)(const string &)) {
    // So that what a solution printed before a crash can be shown.
    setvbuf(stdout, nullptr, _IOLBF, 4096);
    for (string line; getline(cin, line);) {
        int answer = solve(line);
        cout.flush();
        fflush(stdout);
        printf("\001ladders=%d\n", answer);
        fflush(stdout);
    }
}

#define main ladders_unused_main
#include "solution.cpp"
#undef main

signed main() { ladders_serve(ladders_driver::answer<Solution>); }
