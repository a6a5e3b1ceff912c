class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        visited = set()
        self.ans = float("inf")

        def value(s):
            r, c = divmod(s - 1, n)
            return board[~r][~c if r % 2 else c]

        def dfs(s, moves):
            if s in visited:
                return
            if s == n * n:
                self.ans = min(self.ans, moves)
                return
            visited.add(s)
            for t in range(min(s + 6, n * n), s, -1):
                dfs(t if value(t) == -1 else value(t), moves + 1)

        dfs(1, 0)
        return self.ans if self.ans != float("inf") else -1
