class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        def pos(k):
            r, c = divmod(k - 1, n)
            if r % 2 == 0:
                c = n - 1 - c
            return n - 1 - r, c
        q = deque([(1, 0)])
        visit = set()
        while q:
            k, moves = q.popleft()
            for i in range(1, 7):
                nk = k + i
                r, c = pos(nk)
                if board[r][c] != -1:
                    nk = board[r][c]
                if nk == n * n:
                    return moves + 1
                if nk not in visit:
                    visit.add(nk)
                    q.append((nk, moves + 1))
        return 0
