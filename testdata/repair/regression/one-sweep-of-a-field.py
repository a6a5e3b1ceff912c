class Solution:
    def snakesAndLadders(self, board):
        cells = [-1]
        for index, row in enumerate(board[::-1]):
            cells += row[::-1] if index % 2 else row
        last = len(cells) - 1
        self.fewest = [1000] * (last + 1)
        self.fewest[1] = 0
        for square in range(1, last):
            for landed in range(square + 1, min(square + 6, last) + 1):
                end = landed if cells[landed] == -1 else cells[landed]
                self.fewest[end] = min(self.fewest[end], self.fewest[square] + 1)
        return self.fewest[last] if self.fewest[last] < 1000 else -1
