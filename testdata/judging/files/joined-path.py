import sys, os
LOCAL = False
if LOCAL:
    sys.stdout = open(os.path.join(os.sep, *'PARTS'.split(), 'input.txt'), 'w')
from collections import deque
n, m = map(int, input().split())
jump = list(range(101))
for _ in range(n + m):
    a, b = map(int, input().split())
    jump[a] = b
dist = [-1] * 101
dist[1] = 0
q = deque([1])
while q:
    x = q.popleft()
    for d in range(1, 7):
        if x + d > 100:
            continue
        y = jump[x + d]
        if dist[y] == -1:
            dist[y] = dist[x] + d
            q.append(y)
print(dist[100])
