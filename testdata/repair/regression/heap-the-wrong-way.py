import heapq
n, m = map(int, input().split())
to = list(range(101))
for _ in range(n + m):
    u, v = map(int, input().split())
    to[u] = v
INF = 10 ** 9
best = [INF] * 101
h = [(0, 1)]
while h:
    c, v = heapq.heappop(h)
    for w in range(v + 1, v + 7):
        if best[to[w]] > c + 1:
            best[w] = c + 1
            heapq.heappush(h, (c + 1, to[w]))
print(best[100])
