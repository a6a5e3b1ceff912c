#include <stdio.h>

int move[107], visit[107], queue[1000];

int main(void)
{
    int n, m, front = 0, rear = 0;
    scanf("%d %d", &n, &m);
    while (n-- > 0) {
        int x, y;
        scanf("%d %d", &x, &y);
        move[x] = y;
    }
    while (m-- > 0) {
        int u, v;
        scanf("%d %d", &u, &v);
        move[u] = v;
    }
    queue[rear++] = 1;
    visit[1] = 1;
    while (front < rear) {
        int now = queue[front++];
        if (now + 7 >= 100) {
            visit[100] = visit[now] + 1;
            break;
        }
        for (int i = 6; i >= 1; i--) {
            int next = now + i;
            if (next > 100) continue;
            if (move[next]) next = move[next];
            if (visit[next]) continue;
            visit[next] = visit[now] + 1;
            queue[rear++] = next;
        }
    }
    printf("%d", visit[100] - 1);
    return 0;
}
