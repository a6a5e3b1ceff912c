// LeetCode's side of a C++ solution: answers each line of JSON on standard input.
#include <bits/stdc++.h>
using namespace std;

namespace ladders_driver {
inline vector<vector<int>> parse(const string &line) {
    vector<vector<int>> board;
    for (const char *at = line.c_str() + 1; *at;) {
        if (*at == '[') board.emplace_back();
        if (*at == '-' || isdigit(*at)) {
            char *end;
            board.back().push_back(static_cast<int>(strtol(at, &end, 10)));
            at = end;
        } else {
            at++;
        }
    }
    return board;
}

template <class Solver> void serve() {
    // So that what a solution printed before a crash can be shown.
    setvbuf(stdout, nullptr, _IOLBF, 4096);
    for (string line; getline(cin, line);) {
        vector<vector<int>> board = parse(line);
        int answer = make_unique<Solver>()->snakesAndLadders(board);
        cout.flush();
        fflush(stdout);
        printf("\001ladders=%d\n", answer);
        fflush(stdout);
    }
}
}  // namespace ladders_driver

#define main ladders_unused_main
#include "solution.cpp"
#undef main

signed main() { ladders_driver::serve<Solution>(); }
