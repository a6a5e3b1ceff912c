#include <stdio.h>

int queue[1000];
int front = 0, rear = 0;
int arr[101];
int visit[101];

int main(void)
{
    int n, m, i, a, b;
    scanf("%d %d", &n, &m);
    for (i = 0; i < n + m; i++) {
        scanf("%d %d", &a, &b);
        arr[a] = b;
    }
    queue[rear++] = 1;
    visit[1] = 1;
    while (front < rear) {
        int x = queue[front++];
        for (i = 1; i <= 6; i++) {
            int nx = x + i;
            if (arr[nx] > nx)
                nx = arr[nx];
            if (nx <= 100 && visit[nx] == 0) {
                visit[nx] = visit[x] + 1;
                queue[rear++] = nx;
            }
        }
    }
    printf("%d", visit[100]);
    return 0;
}
