#include <bits/stdc++.h>
using namespace std;
class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<int> line(1, -1);
        for (int r = n - 1; r >= 0; r--) {
            if ((n - 1 - r) % 2) reverse(board[r].begin(), board[r].end());
            for (int v : board[r]) line.push_back(v);
        }
        vector<int> dp(n * n + 1, INT_MAX);
        dp[1] = 0;
        for (int i = 1; i < n * n; ++i) {
            if (dp[i] == INT_MAX) continue;
            for (int j = i + 1; j <= min(i + 6, n * n); ++j) {
                int dest = line[j] < 0 ? j : line[j];
                if (dp[dest] > dp[i] + 1) dp[dest] = dp[i] + 1;
            }
        }
        return dp.back() == INT_MAX ? -1 : dp.back();
    }
};
