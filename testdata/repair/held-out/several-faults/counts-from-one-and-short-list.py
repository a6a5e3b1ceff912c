from collections import deque

n, m = map(int, input().split())
board = [i for i in range(100)]
for _ in range(n + m):
    s, e = map(int, input().split())
    board[s] = e

visited = [0] * 101
visited[1] = 1
dq = deque([1])
while dq:
    cur = dq.popleft()
    for step in [1, 2, 3, 4, 5, 6]:
        if cur + step > 100:
            continue
        nxt = board[cur + step]
        if not visited[nxt]:
            visited[nxt] = visited[cur] + 1
            dq.append(nxt)

print(visited[100])
