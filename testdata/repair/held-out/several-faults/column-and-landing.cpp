class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<int> cells(n * n + 1);
        int id = 1;
        for (int r = n - 1, k = 0; r >= 0; r--, k++) {
            for (int c = 0; c < n; c++) {
                cells[id++] = (k % 2 == 0) ? board[r][c] : board[r][n - c];
            }
        }
        vector<int> dist(n * n + 1, -1);
        queue<int> q;
        q.push(1);
        dist[1] = 0;
        while (!q.empty()) {
            int cur = q.front();
            q.pop();
            for (int nx = cur + 1; nx <= min(cur + 6, n * n); nx++) {
                int to = cells[nx] == -1 ? nx : cells[nx];
                if (dist[nx] == -1) {
                    dist[to] = dist[cur] + 1;
                    q.push(to);
                }
            }
        }
        return dist[n * n];
    }
};
