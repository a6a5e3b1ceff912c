#include <cstdio>
#include <cstring>
int portal[101], memo[101];
int solve(int at) {
    if (at == 100) return 0;
    if (memo[at] != -1) return memo[at];
    int best = 999;
    for (int d = 1; d <= 6 && at + d <= 100; d++) {
        int next = portal[at + d] ? portal[at + d] : at + d;
        if (next <= at) continue;
        int rolls = solve(next) + 1;
        if (rolls < best) best = rolls;
    }
    return memo[at] = best;
}
int main() {
    int n, m, a, b;
    scanf("%d %d", &n, &m);
    for (n += m; n--;) {
        scanf("%d %d", &a, &b);
        portal[a] = b;
    }
    memset(memo, -1, sizeof memo);
    printf("%d\n", solve(1));
}
