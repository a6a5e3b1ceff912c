from collections import deque

n, m = map(int, input().split())
move = [0] * 101
for _ in range(n):
    a, b = map(int, input().split())
    move[a] = b
for _ in range(m):
    a, b = map(int, input().split())
    move[b] = a

count = [0] * 101
q = deque([1])
while q:
    x = q.popleft()
    for dice in range(1, 7):
        y = x + dice
        if y >= 100:
            continue
        if move[y] != 0:
            y = move[y]
        if count[y] == 0:
            count[y] = count[x] + 1
            q.append(y)
print(count[100])
