n, m = map(int, input().split())
jump = dict(map(int, input().split()) for _ in range(n + m))
path = [1]
while path[-1] != 100:
    ends = {jump.get(landed, landed) for landed in range(path[-1] + 1, min(path[-1] + 6, 100) + 1)}
    path.append(max(ends - set(path), default=100))
print(len(path) - 1)
