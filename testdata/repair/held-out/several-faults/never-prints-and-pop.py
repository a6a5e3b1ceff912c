N, M = map(int, input().split())
ladder = {}
snake = {}
for _ in range(N):
    x, y = map(int, input().split())
    ladder[x] = y
for _ in range(M):
    u, v = map(int, input().split())
    snake[u] = v


def solution():
    todo = [(1, 0)]
    done = set()
    while todo:
        place, times = todo.pop()
        if place == 100:
            return times
        for d in range(1, 7):
            new = place + d
            new = ladder.get(new, new)
            new = snake.get(new, new)
            if new <= 100 and new not in done:
                done.add(new)
                todo.append((new, times + 1))


solution()
