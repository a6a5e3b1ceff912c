class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<bool> vis(n * n + 1, false);
        queue<int> q;
        q.push(1);
        int steps = 1;
        while (!q.empty()) {
            int sz = q.size();
            while (sz--) {
                int x = q.front();
                q.pop();
                if (x == n * n) return steps;
                for (int k = 1; k <= 6; k++) {
                    int v = x + k;
                    if (v > n * n) break;
                    int r = n - 1 - (v - 1) / n;
                    int c = (v - 1) % n;
                    if (r % 2 == 1) c = n - 1 - c;
                    if (vis[v]) continue;
                    vis[v] = true;
                    if (board[r][c] == -1) q.push(v);
                    else q.push(board[r][c]);
                }
            }
            steps++;
        }
        return -1;
    }
};
