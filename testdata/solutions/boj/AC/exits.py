import sys
from collections import deque

input = open(0).readline

n, m = map(int, input().split())
jump = dict(map(int, input().split()) for _ in range(n + m))
rolls = {1: 0}
waiting = deque([1])
while waiting:
    square = waiting.popleft()
    if square == 100:
        sys.stdout.write(str(rolls[100]))
        exit()
    for landed in range(square + 1, min(square + 6, 100) + 1):
        end = jump.get(landed, landed)
        if end not in rolls:
            rolls[end] = rolls[square] + 1
            waiting.append(end)
print("after the exit")
