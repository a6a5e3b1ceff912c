class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        cells = [-1]
        for level, row in enumerate(board[::-1]):
            cells += row[::-1] if level % 2 else row
        frontier = {1}
        seen = {1}
        moves = 0
        while frontier:
            if any(square + 6 >= n * n for square in frontier):
                return moves + 1
            landed = {square + roll for square in frontier for roll in range(1, 7)}
            frontier = {cells[s] if cells[s] > 0 else s for s in landed} - seen
            seen |= frontier
            moves += 1
        return -1
