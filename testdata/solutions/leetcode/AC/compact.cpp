class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size(), last = n * n;
        auto cell = [&](int square) {
            int row = (square - 1) / n, column = (square - 1) % n;
            return board[n - 1 - row][row % 2 ? n - 1 - column : column];
        };
        vector<int> rolls(last + 1, -1);
        queue<int> waiting;
        rolls[1] = 0;
        for (waiting.push(1); !waiting.empty(); waiting.pop()) {
            int square = waiting.front();
            for (int landed = square + 1; landed <= min(square + 6, last); landed++) {
                int next = cell(landed) == -1 ? landed : cell(landed);
                if (rolls[next] < 0) rolls[next] = rolls[square] + 1, waiting.push(next);
            }
        }
        return rolls[last];
    }
};
