n, m = map(int, input().split())
move = {}
for _ in range(n + m):
    a, b = map(int, input().split())
    move[a] = b


def play(pos, turns):
    if pos >= 100 or turns > 100:
        return turns
    best = max(move.get(pos + d, pos + d) for d in range(1, 7))
    return play(best, turns + 1)


print(play(1, 0))
