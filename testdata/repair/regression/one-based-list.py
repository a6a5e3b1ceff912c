from collections import deque
n, m = map(int, input().split())
game = [i for i in range(100)]
for i in range(n + m):
    x, y = map(int, input().split())
    game[x] = y
check = [0] * 101
dq = deque()
dq.append(1)
while dq:
    now = dq.popleft()
    for dice in range(1, 6):
        go = now + dice
        if go > 100:
            continue
        go = game[go]
        if check[go] == 0:
            check[go] = check[now] + 1
            dq.append(go)
print(check[100])
