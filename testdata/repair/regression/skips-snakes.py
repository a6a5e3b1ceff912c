import sys
from collections import deque
input = sys.stdin.readline

N, M = map(int, input().split())
ladders = {}
snakes = {}
for _ in range(N):
    x, y = map(int, input().split())
    ladders[x] = y
for _ in range(M):
    u, v = map(int, input().split())
    snakes[u] = v

board = [0] * 101
visited = [False] * 101


def bfs(start):
    q = deque()
    q.append(start)
    visited[start] = True
    while q:
        now = q.popleft()
        for i in range(1, 7):
            nxt = now + i
            if nxt > 100:
                continue
            if nxt in ladders:
                nxt = ladders[nxt]
            if nxt in snakes:
                continue
            if not visited[nxt]:
                visited[nxt] = True
                board[nxt] = board[now] + 1
                q.append(nxt)


bfs(1)
print(board[100])
