n, m = map(int, input().split())
to = list(range(101))
for _ in range(n + m):
    a, b = map(int, input().split())
    to[a] = b
best = [999] * 101
best[1] = 0
changed = True
while changed:
    changed = False
    for s in range(1, 100):
        for t in range(s + 1, min(s + 5, 100) + 1):
            if best[s] + 1 < best[to[t]]:
                best[to[t]] = best[s] + 1
                changed = True
print(best[100])
