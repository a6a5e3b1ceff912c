from collections import deque

n, m = map(int, input().split())
jump = dict(map(int, input().split()) for _ in range(n + m))
seen = set()
waiting = deque([(1, 0)])
while waiting[0][0] != 100:
    square, rolls = waiting.popleft()
    for landed in range(square + 1, min(square + 6, 100) + 1):
        if landed in jump:
            waiting.append((jump[landed], rolls + 1))
        elif landed not in seen:
            seen.add(landed)
            waiting.append((landed, rolls + 1))
print(waiting[0][1])
