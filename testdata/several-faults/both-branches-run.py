from collections import deque
n, m = map(int, input().split())
ladders = dict(tuple(map(int, input().split())) for _ in range(n))
snakes = dict(tuple(map(int, input().split())) for _ in range(m))
visited = [0] * 101
visited[1] = 1
q = deque([1])
while q:
    a = q.popleft()
    for b in range(a + 1, a + 7):
        if b > 100 or visited[b]:
            continue
        visited[b] = visited[a] + 1
        q.append(b)
        if b in ladders and not visited[ladders[b]]:
            visited[ladders[b]] = visited[b]
            q.append(ladders[b])
        if b in snakes and not visited[snakes[b]]:
            visited[snakes[b]] = visited[b]
            q.append(snakes[b])
print(visited[100])
