class Solution:
    def snakesAndLadders(self, board):
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells += row[::-1] if i % 2 else row
        last = len(cells) - 1
        to = [s if cell == -1 else cell for s, cell in enumerate(cells)]
        best = [9999] * (last + 1)
        best[1] = 0
        changed = True
        while changed:
            changed = False
            for s in range(1, last):
                for t in range(s + 1, min(s + 6, last) + 1):
                    if best[s] + 1 < best[to[t]]:
                        best[to[t]] = best[s] + 1
                        changed = False
        return best[last] if best[last] < 9999 else -1
