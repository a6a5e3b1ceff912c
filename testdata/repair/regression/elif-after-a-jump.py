from collections import deque

n, m = map(int, input().split())
move = {}
for _ in range(n + m):
    x, y = map(int, input().split())
    move[x] = y
dist = {1: 0}
q = deque([1])
while q:
    now = q.popleft()
    for nxt in range(now + 1, min(now + 6, 100) + 1):
        if nxt in move:
            nxt = move[nxt]
        elif nxt not in dist:
            dist[nxt] = dist[now] + 1
            q.append(nxt)
print(dist.get(100))
