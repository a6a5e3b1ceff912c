from collections import deque

n, m = map(int, input().split())
board = list(range(107))
for _ in range(n + m):
    x, y = map(int, input().split())
    board[x] = y
seen = [False] * 107
q = deque([(1, 0)])
while q:
    now, rolls = q.popleft()
    if now == 94:
        print(rolls + 1)
        break
    for dice in range(1, 7):
        nxt = board[now + dice]
        if nxt <= 100 and not seen[nxt]:
            seen[nxt] = True
            q.append((nxt, rolls + 1))
