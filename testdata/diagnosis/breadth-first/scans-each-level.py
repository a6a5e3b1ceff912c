n, m = map(int, input().split())
jump = dict(map(int, input().split()) for _ in range(n + m))
rolls = [999] * 107
rolls[1] = 0
for level in range(100):
    for square in range(1, 100):
        if rolls[square] == level:
            for landed in range(square + 1, square + 7):
                end = max(jump.get(landed, 0), landed)
                rolls[end] = min(rolls[end], rolls[square] + 1)
print(rolls[100])
