from collections import deque
n, m = map(int, input().split())
to = list(range(101))
for _ in range(n + m):
    a, b = map(int, input().split())
    to[a] = b
seen = {1}
todo = deque([(1, 0)])
while todo[0][0] != 100:
    s, rolls = todo.popleft()
    for t in range(s + 1, min(s + 6, 100) + 1):
        if to[t] != t or t not in seen:
            seen.add(to[t])
            todo.append((to[t], rolls + 1))
print(todo[0][1])
