class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<int> flat(1, -1);
        bool leftToRight = true;
        for (int r = n - 1; r >= 0; r--) {
            for (int c = 0; c < n; c++) {
                flat.push_back(board[r][leftToRight ? c : n - 1 - c]);
            }
            leftToRight = !leftToRight;
        }
        vector<int> dist(n * n + 1, -1);
        queue<int> q;
        q.push(1);
        dist[1] = 0;
        while (!q.empty()) {
            int cur = q.front();
            q.pop();
            for (int k = 1; k <= 6; k++) {
                int nxt = cur + k;
                if (flat[nxt] != -1) nxt = flat[nxt];
                if (nxt > n * n) break;
                if (dist[nxt] != -1) continue;
                dist[nxt] = dist[cur] + 1;
                q.push(nxt);
            }
        }
        return dist[n * n];
    }
};
