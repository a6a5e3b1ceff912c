class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        jumps = {}
        square = 0
        for level, row in enumerate(reversed(board)):
            for value in (row if level % 2 == 0 else reversed(row)):
                square += 1
                if value != -1:
                    jumps[square] = value
                    break
        rolls = {1: 0}
        waiting = deque([1])
        while waiting:
            here = waiting.popleft()
            for landed in range(here + 1, min(here + 6, n * n) + 1):
                there = jumps.get(landed, landed)
                if there not in rolls:
                    rolls[there] = rolls[here] + 1
                    waiting.append(there)
        return rolls.get(n * n, -1)
