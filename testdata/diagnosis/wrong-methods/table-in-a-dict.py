from collections import defaultdict

N, M = map(int, input().split())
game = dict(tuple(map(int, input().split())) for _ in range(N + M))
cnt = defaultdict(lambda: 100)
cnt[1] = 0
idx = 1
while idx < 100:
    for dice in (1, 2, 3, 4, 5, 6):
        spot = game.get(idx + dice, idx + dice)
        cnt[spot] = min(cnt[spot], cnt[idx] + 1)
    idx += 1
print(cnt[100])
