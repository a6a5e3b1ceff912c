class Solution:
    def snakesAndLadders(self, board):
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells += row[::-1] if i % 2 else row
        last = len(cells) - 1
        to = [s if cell == -1 else cell for s, cell in enumerate(cells)]
        level, rolls = {1}, 0
        while last not in level:
            level = {to[t] for s in level for t in range(s + 1, min(s + 6, last) + 1)}
            rolls += 1
        return rolls
