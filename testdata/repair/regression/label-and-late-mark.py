import sys
from collections import deque
input = sys.stdin.readline
N, M = map(int, input().split())
up, down = {}, {}
for _ in range(N):
    a, b = map(int, input().split())
    up[a] = b
for _ in range(M):
    a, b = map(int, input().split())
    down[b] = a
def bfs():
    seen = [False] * 101
    q = deque([(1, 1)])
    while q:
        x, c = q.popleft()
        if x == 100:
            return c
        for k in range(1, 7):
            y = x + k
            if y <= 100:
                if y in up:
                    y = up[y]
                elif y in down:
                    y = down[y]
                if not seen[y]:
                    seen[y] = True
                    q.append((y, c + 1))
print(bfs())
