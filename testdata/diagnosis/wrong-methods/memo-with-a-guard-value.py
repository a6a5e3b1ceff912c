class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        self.cells = [None]
        for i in range(n):
            row = board[n - 1 - i]
            self.cells.extend(row if i % 2 == 0 else reversed(row))
        self.memo = {n * n: 0}
        result = self.solve(1)
        return -1 if result == inf else result

    def solve(self, label):
        if label in self.memo:
            return self.memo[label]
        self.memo[label] = inf
        best = inf
        for step in range(label + 1, min(label + 7, len(self.cells))):
            target = step if self.cells[step] == -1 else self.cells[step]
            best = min(best, self.solve(target) + 1)
        self.memo[label] = best
        return best
