// What LeetCode offers to a C++ solution, and the way to give it a board.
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

// Each board gets a new object, as on the judge.
template <class Solution> int answer(const string &json) {
    vector<vector<int>> board = parse(json);
    Solution *solution = new Solution();
    int rolls = solution->snakesAndLadders(board);
    delete solution;
    return rolls;
}
}  // namespace ladders_driver
