class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)

        def cell(num):
            r, c = divmod(num - 1, n)
            if r % 2 == 0:
                c = n - 1 - c
            return board[n - 1 - r][c]

        q = deque([(1, 0)])
        seen = {1}
        while q:
            num, moves = q.popleft()
            if num == n * n:
                return moves
            for nxt in range(num + 1, min(num + 6, n * n)):
                if cell(nxt) != -1:
                    nxt = cell(nxt)
                if nxt not in seen:
                    seen.add(nxt)
                    q.append((nxt, moves + 1))
        return -1
