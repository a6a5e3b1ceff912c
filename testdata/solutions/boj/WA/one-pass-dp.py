n, m = map(int, input().split())
jump = dict(map(int, input().split()) for _ in range(n + m))
rolls = [0, 0] + [100] * 99
for square in range(2, 101):
    rolls[square] = min(rolls[square], min(rolls[max(1, square - 6) : square]) + 1)
    if jump.get(square, 0) > square:
        rolls[jump[square]] = min(rolls[jump[square]], rolls[square])
print(rolls[100])
