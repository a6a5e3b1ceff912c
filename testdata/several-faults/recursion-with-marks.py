class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        cells = [0]
        for i, row in enumerate(board[::-1]):
            cells += row if i % 2 == 0 else row[::-1]
        memo = {}
        def go(k):
            if k == n * n:
                return 0
            if k in memo:
                return memo[k]
            memo[k] = inf
            for j in range(k + 1, min(k + 6, n * n) + 1):
                memo[k] = min(memo[k], 1 + go(j if cells[j] == -1 else cells[j]))
            return memo[k]
        return go(1)
