class Solution {
public:
    int n;
    pair<int, int> getCoord(int s) {
        int row = n - 1 - (s - 1) / n;
        int col = (s - 1) % n;
        if ((n % 2 == 1 && row % 2 == 1) || (n % 2 == 0 && row % 2 == 0))
            col = n - 1 - col;
        return {row, col};
    }

    int snakesAndLadders(vector<vector<int>>& board) {
        n = board.size();
        vector<vector<bool>> visited(n, vector<bool>(n, false));
        queue<int> que;
        que.push(1);
        visited[n - 1][0] = true;
        int steps = 0;
        while (!que.empty()) {
            int size = que.size();
            while (size--) {
                int x = que.front();
                que.pop();
                if (x == n * n) return steps;
                auto [xr, xc] = getCoord(x);
                visited[xr][xc] = true;
                for (int k = 1; k <= 6; k++) {
                    if (x + k > n * n) break;
                    auto [r, c] = getCoord(x + k);
                    if (visited[r][c]) continue;
                    if (board[r][c] == -1) que.push(x + k);
                    else que.push(board[r][c]);
                }
            }
            steps++;
        }
        return -1;
    }
};
