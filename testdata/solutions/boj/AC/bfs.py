# BOJ 16928: the fewest rolls from square 1 to square 100, by breadth-first search.
from collections import deque

last = 100
# Where a roll that lands on each square ends: there, or at the end of its jump.
ends = list(range(last + 1))
ladders, snakes = map(int, input().split())
for _ in range(ladders + snakes):
    start, end = map(int, input().split())
    ends[start] = end

# The fewest rolls to each square, or -1 if it has not been reached.
rolls = [-1] * (last + 1)
rolls[1] = 0
# The oldest square leaves first, so each is first reached by the fewest rolls.
waiting = deque([1])
while waiting:
    square = waiting.popleft()
    for landed in range(square + 1, min(square + 6, last) + 1):
        # The jump is forced, so take it before asking whether the square is new.
        end = ends[landed]
        if rolls[end] == -1:
            rolls[end] = rolls[square] + 1
            waiting.append(end)
print(rolls[last])
