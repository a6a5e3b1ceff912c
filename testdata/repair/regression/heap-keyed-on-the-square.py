class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)

        def position(label):
            r, c = divmod(label - 1, n)
            if r % 2:
                c = n - 1 - c
            return n - 1 - r, c

        dist = [float("inf")] * (n * n + 1)
        dist[1] = 0
        done = set()
        heap = [(1, 0)]
        while heap:
            cur, d = heappop(heap)
            if cur == n * n:
                return d
            if cur in done:
                continue
            done.add(cur)
            for label in range(cur + 1, min(cur + 6, n * n) + 1):
                r, c = position(label)
                dest = board[r][c] if board[r][c] != -1 else label
                if d + 1 < dist[dest]:
                    dist[dest] = d + 1
                    heappush(heap, (dest, d + 1))
        return dist[n * n] if dist[n * n] != float("inf") else -1
