from collections import deque

n, m = map(int, input().split())
jump = dict(map(int, input().split()) for _ in range(n + m))
rolls = {1: 0}
waiting = deque([1])
while waiting:
    square = waiting.popleft()
    for landed in range(square + 1, min(square + 6, 100) + 1):
        end = jump.get(landed, landed)
        if end not in rolls:
            rolls[end] = rolls[square] + 1
            waiting.append(end)
print(rolls[100])
