import sys
from collections import deque
input = sys.stdin.readline

def bfs():
    q = deque()
    q.append(1)
    check[1] = True
    while q:
        x = q.popleft()
        if x == 100:
            return cnt[x]
        for d in range(6):
            nx = x + d
            if nx > 100:
                continue
            if x in move:
                nx = move[nx]
            if not check[nx]:
                check[nx] = True
                cnt[nx] = cnt[x] + 1
                q.append(nx)

a, b = map(int, input().split())
move = {}
for _ in range(a + b):
    s, e = map(int, input().split())
    move[s] = e
check = [False] * 101
cnt = [0] * 101
print(bfs())
