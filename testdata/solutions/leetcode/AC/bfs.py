# LeetCode 909: the fewest rolls to the last square, by breadth-first search.
from collections import deque


class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        n = len(board)
        last = n * n
        # Where a roll that lands on each square ends: there, or at the end of its jump.
        ends = list(range(last + 1))
        for square in range(1, last + 1):
            # Squares count from the bottom left, and every second row runs backwards.
            row, column = divmod(square - 1, n)
            if row % 2 == 1:
                column = n - 1 - column
            cell = board[n - 1 - row][column]
            if cell != -1:
                ends[square] = cell

        # The fewest rolls to each square, or -1 if it has not been reached.
        rolls = [-1] * (last + 1)
        rolls[1] = 0
        # The oldest square leaves first, so each is first reached by the fewest rolls.
        waiting = deque([1])
        while waiting:
            square = waiting.popleft()
            for landed in range(square + 1, min(square + 6, last) + 1):
                # The jump is forced, so take it before asking whether the square is new.
                end = ends[landed]
                if rolls[end] == -1:
                    rolls[end] = rolls[square] + 1
                    waiting.append(end)
        return rolls[last]
