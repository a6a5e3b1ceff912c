from collections import deque

n, m = map(int, input().split())
board = list(range(101))
for _ in range(n + m):
    x, y = map(int, input().split())
    board[x] = y
count = [0] * 102
seen = [False] * 101
q = deque([1])
while q:
    now = q.popleft()
    for dice in range(1, 7):
        if now + dice <= 100:
            nxt = board[now + dice]
            if not seen[nxt]:
                seen[nxt] = True
                count[nxt] = count[now + 1]
                q.append(nxt)
print(count[100])
