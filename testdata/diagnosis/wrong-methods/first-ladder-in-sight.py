n, m = map(int, input().split())
ladders = dict(map(int, input().split()) for _ in range(n))
snakes = dict(map(int, input().split()) for _ in range(m))
now = 1
turns = 0
while now != 100:
    turns += 1
    if now + 6 >= 100:
        break
    tops = [ladders[x] for x in range(now + 1, now + 7) if x in ladders]
    if tops:
        now = max(tops)
    else:
        step = 6
        while now + step in snakes:
            step -= 1
        now += step
print(turns)
