#include <stdio.h>
int map[101], cnt[101], q[50];
int main() {
    int n, m, x, y, front = 0, rear = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n + m; i++) {
        scanf("%d %d", &x, &y);
        map[x] = y;
    }
    q[rear++] = 1;
    while (front < rear) {
        int now = q[front++];
        for (int i = 1; i <= 6; i++) {
            int next = now + i;
            if (next > 100) break;
            if (map[next]) next = map[next];
            if (cnt[next] == 0) {
                cnt[next] = cnt[now] + 1;
                q[rear++] = next;
            }
        }
    }
    printf("answer: %d\n", cnt[100]);
    return 0;
}
