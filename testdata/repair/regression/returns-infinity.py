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
        heap = [(0, 1)]
        while heap:
            d, cur = heappop(heap)
            for label in range(cur + 1, min(cur + 6, n * n) + 1):
                r, c = position(label)
                dest = board[r][c] if board[r][c] != -1 else label
                if d + 1 < dist[dest]:
                    dist[dest] = d + 1
                    heappush(heap, (d + 1, dest))
        return dist[n * n]
