n, m = map(int, input().split())
to = list(range(101))
for _ in range(n + m):
    a, b = map(int, input().split())
    to[a] = b
best = [999] * 101
done = [False] * 101
best[1] = 0
for _ in range(100):
    s = min((k for k in range(1, 101) if not done[k]), key=lambda k: best[k])
    done[s] = True
    for face in range(2, 7):
        if s + face < 100:
            best[to[s + face]] = min(best[to[s + face]], best[s] + 1)
print(best[100])
