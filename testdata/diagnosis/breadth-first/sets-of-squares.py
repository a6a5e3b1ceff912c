n, m = map(int, input().split())
jump = dict(map(int, input().split()) for _ in range(n + m))
level = {1}
rolls = 0
while 100 not in level:
    level = {max(jump.get(s + d, 0), s + d) for s in level for d in range(1, 7)}
    rolls = rolls + 1
print(rolls)
