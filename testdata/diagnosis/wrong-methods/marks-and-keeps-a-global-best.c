#include <stdio.h>

int board[101], visited[101], answer = 1000;

void dfs(int pos, int count) {
    if (pos == 100) {
        if (count < answer) answer = count;
        return;
    }
    visited[pos] = 1;
    for (int i = 6; i >= 1; i--) {
        if (pos + i > 100) continue;
        int next = board[pos + i] ? board[pos + i] : pos + i;
        if (!visited[next]) dfs(next, count + 1);
    }
}

int main() {
    int n, m, x, y;
    scanf("%d %d", &n, &m);
    while (scanf("%d %d", &x, &y) == 2) board[x] = y;
    dfs(1, 0);
    printf("%d", answer);
}
