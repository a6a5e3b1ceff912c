n, m = map(int, input().split())
jump = dict(map(int, input().split()) for _ in range(n + m))
rolls = [-1] * 101
rolls[1] = 0
order = [1]
for square in order:
    for landed in range(square + 1, min(square + 6, 100) + 1):
        end = jump.get(landed, landed)
        if end > square and rolls[end] < 0:
            rolls[end] = rolls[square] + 1
            order += [end]
print(rolls[100])
