class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        self.best = inf
        self.seen = set()

        def value(s):
            r, c = divmod(s - 1, n)
            return board[~r][~c if r % 2 else c]

        def explore(s, moves):
            if s == n * n:
                self.best = min(self.best, moves)
                return
            if s in self.seen:
                return
            self.seen.add(s)
            for t in range(min(s + 6, n * n), s, -1):
                explore(t if value(t) < 0 else value(t), moves + 1)

        explore(1, 0)
        return -1 if self.best == inf else self.best
