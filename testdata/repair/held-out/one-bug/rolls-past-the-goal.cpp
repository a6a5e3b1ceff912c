class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size(), goal = n * n;
        vector<int> line(1, -1);
        for (int r = n - 1; r >= 0; --r) {
            vector<int> row = board[r];
            if ((n - 1 - r) % 2 == 1) reverse(row.begin(), row.end());
            line.insert(line.end(), row.begin(), row.end());
        }
        unordered_set<int> met{1};
        deque<pair<int, int>> open{{1, 0}};
        while (!open.empty()) {
            auto [at, rolls] = open.front();
            open.pop_front();
            if (at == goal) return rolls;
            for (int to = at + 1; to <= at + 6; ++to) {
                int end = line[to] == -1 ? to : line[to];
                if (met.count(end)) continue;
                met.insert(end);
                open.push_back({end, rolls + 1});
            }
        }
        return -1;
    }
};
