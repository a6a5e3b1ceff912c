n, m = map(int, input().split())
jump = {}
for _ in range(n):
    a, b = map(int, input().split())
    jump[a] = b

INF = 10 ** 9
dp = [INF] * 107
dp[1] = 0
for i in range(1, 100):
    for k in range(1, 7):
        j = i + k
        if j in jump:
            j = jump[j]
        dp[j] = min(dp[j], dp[i] + 1)
print(dp[100])
