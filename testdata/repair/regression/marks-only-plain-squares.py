from sys import stdin
from collections import deque


def solve():
    n, m = map(int, stdin.readline().split())
    up, down = dict(), dict()
    for _ in range(n):
        a, b = map(int, stdin.readline().split())
        up[a] = b
    for _ in range(m):
        a, b = map(int, stdin.readline().split())
        down[a] = b

    check = [0] * 101
    check[1] = 1
    dq = deque([(1, 0)])
    while dq:
        x, cnt = dq.popleft()
        if x == 100:
            return cnt
        for dice in (1, 2, 3, 4, 5, 6):
            nx = x + dice
            if nx <= 100 and not check[nx]:
                if nx in up.keys():
                    dq.append((up[nx], cnt + 1))
                elif nx in down.keys():
                    dq.append((down[nx], cnt + 1))
                else:
                    check[nx] = 1
                    dq.append((nx, cnt + 1))


print(f"{solve()}")
