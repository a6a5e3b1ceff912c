class Solution:
    def snakesAndLadders(self, board):
        size = len(board)
        target = size * size
        where = {}
        label = 1
        columns = list(range(size))
        for row in range(size - 1, -1, -1):
            for col in columns:
                where[label] = board[row][col]
                label += 1
            columns.reverse()
        queue = [1]
        visited = set()
        answer = 0
        while queue:
            for _ in range(len(queue)):
                now = queue.pop(0)
                if now == target:
                    return answer
                for roll in range(1, 7):
                    after = now + roll
                    if after > target:
                        continue
                    if where[after] > 0:
                        after = where[after]
                    if after not in visited:
                        visited.add(after)
                        queue.append(after)
                answer += 1
        return 0
