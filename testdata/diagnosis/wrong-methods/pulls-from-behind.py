import sys

input = sys.stdin.readline
INF = float("inf")
n, m = map(int, input().split())
arrive = {}
leave = set()
for _ in range(n + m):
    x, y = map(int, input().split())
    arrive[y] = x
    leave.add(x)

dp = [INF] * 101
dp[1] = 0
for i in range(2, 101):
    before = [dp[j] for j in range(max(1, i - 6), i) if j not in leave]
    dp[i] = min(before, default=INF) + 1
    if i in arrive:
        dp[i] = min(dp[i], dp[arrive[i]])
print(dp[100])
