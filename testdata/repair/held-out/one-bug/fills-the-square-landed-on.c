#include <stdio.h>
#define INF 1000

int main(void) {
    int n, m, to[101], dp[101];
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= 100; i++) {
        to[i] = i;
        dp[i] = INF;
    }
    for (int i = 0; i < n + m; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        to[a] = b;
    }
    dp[1] = 0;
    int changed = 1;
    while (changed) {
        changed = 0;
        for (int i = 1; i < 100; i++) {
            for (int j = i + 1; j <= i + 6 && j <= 100; j++) {
                if (dp[i] + 1 < dp[to[j]]) {
                    dp[to[j]] = dp[i] + 1;
                    if (dp[i] + 1 < dp[j]) dp[j] = dp[i] + 1;
                    changed = 1;
                }
            }
        }
    }
    printf("%d\n", dp[100]);
    return 0;
}
