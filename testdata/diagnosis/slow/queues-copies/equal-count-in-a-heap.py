import heapq
n, m = map(int, input().split())
to = list(range(101))
for _ in range(n + m):
    a, b = map(int, input().split())
    to[a] = b
best = [999] * 101
heap = [(0, 1)]
while heap:
    rolls, s = heapq.heappop(heap)
    for t in range(s + 1, min(s + 6, 100) + 1):
        if rolls + 1 <= best[to[t]]:
            best[to[t]] = rolls + 1
            heapq.heappush(heap, (rolls + 1, to[t]))
print(best[100])
