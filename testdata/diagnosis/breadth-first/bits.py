n, m = map(int, input().split())
jump = dict(map(int, input().split()) for _ in range(n + m))
reach = 2
rolls = 0
while reach < 2 ** 100:
    following = 0
    for square in range(100):
        for die in range(1, 7):
            if reach >> square & 1:
                following |= 1 << max(jump.get(square + die, 0), square + die)
    reach = following + 0
    rolls += 1
print(rolls)
