class Solution:
    def snakesAndLadders(self, board):
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells += row[::-1] if i % 2 else row
        last = len(cells) - 1
        to = [s if cell == -1 else cell for s, cell in enumerate(cells)]
        seen = set()
        todo = deque([(1, 0)])
        while todo:
            s, rolls = todo.popleft()
            seen.add(s)
            if s == last:
                return rolls
            for t in range(s + 1, min(s + 6, last) + 1):
                if to[t] not in seen:
                    todo.append((to[t], rolls + 1))
        return -1
