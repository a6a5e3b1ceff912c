from functools import lru_cache
n, m = map(int, input().split())
to = list(range(101))
for _ in range(n + m):
    a, b = map(int, input().split())
    to[a] = b

@lru_cache(None)
def wins(square, left):
    if square == 99:
        return True
    return left > 0 and any(wins(to[t], left - 1) for t in range(square + 1, min(square + 6, 100) + 1))

rolls = 0
while not wins(1, rolls):
    rolls += 1
print(rolls)
