from collections import deque
L, S = map(int, input().split())
board = [0] * 101
for _ in range(L):
    x, y = map(int, input().split())
    board[x] = y
dist = [0] * 101
queue = deque([0])
while queue:
    cur = queue.popleft()
    for i in range(1, 7):
        nxt = cur + i
        if nxt >= 100:
            continue
        if board[nxt]:
            nxt = board[nxt]
        if not dist[nxt]:
            dist[nxt] = dist[cur] + 1
            queue.append(nxt)
print(dist[100])
