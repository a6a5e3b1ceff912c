#include <stdio.h>

int to[101], seen[101], queue[101];

int main(void) {
    int n, m, head = 0, tail = 0;
    int rolls;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n + m; i++) {
        int x, y;
        scanf("%d %d", &x, &y);
        to[x] = y;
    }
    queue[tail++] = 1;
    while (!seen[100]) {
        for (int end = tail; head < end; head++) {
            for (int k = queue[head] + 1; k <= queue[head] + 6 && k <= 100; k++) {
                int next = to[k] ? to[k] : k;
                if (!seen[next]) {
                    seen[next] = 1;
                    queue[tail++] = next;
                }
            }
        }
        rolls++;
    }
    printf("%d\n", rolls);
    return 0;
}
