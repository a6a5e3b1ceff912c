from collections import deque

N, M = map(int, input().split())
ladders = dict(map(int, input().split()) for _ in range(N))
snakes = dict(map(int, input().split()) for _ in range(M))

def solve():
    check = [False] * 101
    dq = deque([(1, 0)])
    while dq:
        here, cnt = dq.popleft()
        check[here] = True
        if here == 100:
            return cnt
        for dice in (1, 2, 3, 4, 5, 6):
            go = here + dice
            if go > 100:
                break
            if go in ladders:
                go = ladders[go]
            elif go in snakes:
                go = snakes[go]
            if not check[go]:
                dq.append((go, cnt + 1))

print(solve())
