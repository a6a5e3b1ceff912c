n, m = map(int, input().split())
to = list(range(101))
for _ in range(n + m):
    a, b = map(int, input().split())
    to[a] = b
can = [s == 1 for s in range(101)]
rolls = 1
while not can[100]:
    after = [False] * 101
    for s in range(1, 100):
        if can[s]:
            for t in range(s + 1, min(s + 6, 100) + 1):
                after[to[t]] = True
    can = after
    rolls += 1
print(rolls)
