#include <stdio.h>

int to[101], dist[101], queue[101];

int main(void) {
    int n, m, head = 0, tail = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n + m; i++) {
        int x, y;
        scanf("%d %d", &x, &y);
        to[x] = y;
    }
    queue[tail++] = 1;
    while (head < tail) {
        int now = queue[head++];
        for (int k = now + 1; k <= now + 6 && k <= 100; k++) {
            int next = to[k] ? to[k] : k;
            if (dist[next] == 0) {
                dist[next] = dist[now] + 1;
                queue[tail++] = next;
            }
        }
    }
    printf("%d\n", dist[100]);
    return dist[100];
}
