#include <stdio.h>

int to[101], dist[101];

int main() {
    int n, m, a, b, changed = 1;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n + m; i++) {
        scanf("%d %d", &a, &b);
        to[a] = b;
    }
    for (int i = 1; i <= 100; i++) {
        to[i] = i;
        dist[i] = 1000;
    }
    dist[1] = 0;
    while (changed) {
        changed = 0;
        for (int i = 1; i < 100; i++) {
            for (int d = 1; d <= 6 && i + d <= 100; d++) {
                int j = to[i + d];
                if (dist[i] + 1 < dist[j]) {
                    dist[j] = dist[i] + 1;
                    changed = 1;
                }
            }
        }
    }
    printf("%d\n", dist[100]);
    return 0;
}
