n, m = map(int, input().split())
to = list(range(101))
for _ in range(n + m):
    a, b = map(int, input().split())
    to[a] = b
reach = 1 << 1
rolls = 0
while not reach >> 100:
    after = 0
    for t in range(2, 101):
        if reach >> max(t - 6, 0) & (1 << min(t, 6)) - 1:
            after |= 1 << t
    reach = after
    rolls += 1
print(rolls)
