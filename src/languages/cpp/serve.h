// What LeetCode offers to a C++ solution, and the loop that gives it boards.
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

using Solver = int (*)(vector<vector<int>> &);

// Answers each line of JSON on standard input, after `prefix`. Returns the exit code.
inline int serve(Solver solve, const char *prefix) {
    // So that what a solution printed before a crash can be shown.
    setvbuf(stdout, nullptr, _IOLBF, 4096);
    for (string line; getline(cin, line);) {
        vector<vector<int>> board = parse(line);
        int answer = solve(board);
        cout.flush();
        fflush(stdout);
        printf("%s%d\n", prefix, answer);
        fflush(stdout);
    }
    return 0;
}

// Each board gets a new object, as on the judge.
template <class Solution> int with_new(vector<vector<int>> &board) {
    Solution *solution = new Solution();
    int answer = solution->snakesAndLadders(board);
    delete solution;
    return answer;
}
}  // namespace ladders_driver
