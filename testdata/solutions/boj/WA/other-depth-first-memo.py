import functools

n, m = map(int, input().split())
jump = dict(map(int, input().split()) for _ in range(n + m))
under_way = set()


@functools.cache
def rolls_from(square):
    if square == 100:
        return 0
    under_way.add(square)
    stops = [jump.get(landed, landed) for landed in range(square + 1, min(square + 6, 100) + 1)]
    best = min((rolls_from(stop) for stop in stops if stop not in under_way), default=999)
    under_way.remove(square)
    return best + 1


print(rolls_from(1))
