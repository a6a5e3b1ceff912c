#include <cstdio>
#include <queue>
int go[101], d[101];
int main() {
    int n, m, a, b;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= 100; i++) go[i] = i;
    while (n--) {
        scanf("%d %d", &a, &b);
        go[a] = b;
    }
    while (m--) {
        scanf("%d %d", &a, &b);
        go[b] = a;
    }
    std::queue<int> q;
    q.push(1);
    d[1] = 1;
    while (!q.empty()) {
        int u = q.front();
        q.pop();
        for (int k = 1; k <= 6 && u + k <= 100; k++) {
            int v = go[u + k];
            if (d[v]) continue;
            d[v] = d[u] + 1;
            q.push(v);
        }
    }
    printf("%d", d[100]);
}
