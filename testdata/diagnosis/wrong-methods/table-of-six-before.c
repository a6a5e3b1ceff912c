#include <stdio.h>
#define MIN(a, b) ((a) < (b) ? (a) : (b))
int main() {
    int n, m, u, v, arr[101] = {0}, dp[101];
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n + m; i++) {
        scanf("%d %d", &u, &v);
        arr[u] = v;
    }
    for (int i = 1; i <= 100; i++) dp[i] = 99;
    dp[1] = 0;
    for (int i = 2; i <= 100; i++) {
        for (int j = 1; j <= 6 && i - j >= 1; j++) dp[i] = MIN(dp[i], dp[i - j] + 1);
        if (arr[i]) dp[arr[i]] = MIN(dp[arr[i]], dp[i]);
    }
    printf("%d", dp[100]);
}
