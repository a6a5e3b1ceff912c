import sys
from collections import deque
input = sys.stdin.readline

N, M = map(int, input().split())
game = {}
for i in range(N + M):
    u, v = map(int, input().split())
    game[u] = v

def bfs():
    visit = [0] * 101
    queue = deque()
    queue.append([1, 0])
    while queue:
        now, turn = queue.popleft()
        if now == 100:
            return turn
        for i in range(1, 6):
            now = now + i
            if now > 100:
                break
            if now in game:
                now = game[now]
            if visit[now] == 0:
                visit[now] = 1
                queue.append([now, turn + 1])

print(bfs())
