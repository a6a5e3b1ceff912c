#include <cstdio>
int move_to[101], depth[101];
bool check[101];
void dfs(int x, int d) {
    check[x] = true;
    depth[x] = d;
    for (int i = 6; i > 0; i--) {
        int nx = x + i;
        if (nx > 100) continue;
        if (move_to[nx]) nx = move_to[nx];
        if (check[nx]) continue;
        dfs(nx, d + 1);
    }
}
int main() {
    int n, m;
    scanf("%d%d", &n, &m);
    for (int i = 0, a, b; i < n + m; i++) scanf("%d%d", &a, &b), move_to[a] = b;
    dfs(1, 0);
    printf("%d\n", depth[100]);
}
