class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        line = []
        left = True
        for r in range(len(board) - 1, -1, -1):
            if left:
                line.extend(board[r])
            else:
                line.extend(board[r][::-1])
        end = len(line) - 1
        dist = [-1] * len(line)
        dist[0] = 0
        q = collections.deque([0])
        while q:
            i = q.popleft()
            for j in range(i + 1, i + 7):
                if j > end:
                    break
                k = j if line[j] == -1 else line[j]
                if dist[k] == -1:
                    dist[k] = dist[i] + 1
                    q.append(k)
        return dist[end]
