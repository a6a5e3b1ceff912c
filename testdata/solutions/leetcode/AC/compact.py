class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        cells = [0]
        for index, row in enumerate(reversed(board)):
            cells += row[::-1] if index % 2 else row
        last = len(cells) - 1
        seen = {1}
        waiting = deque([(1, 0)])
        while waiting:
            square, rolls = waiting.popleft()
            if square == last:
                return rolls
            for landed in range(square + 1, min(square + 6, last) + 1):
                end = landed if cells[landed] == -1 else cells[landed]
                if end not in seen:
                    seen.add(end)
                    waiting.append((end, rolls + 1))
        return -1
