#include <cstdio>
#include <queue>

int main() {
    int n, m;
    int warp[101] = {0};
    int cost[101] = {0};
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n + m; i++) {
        int from, to;
        scanf("%d %d", &from, &to);
        warp[from] = to;
    }
    std::queue<int> q;
    q.push(1);
    while (!q.empty()) {
        int now = q.front();
        q.pop();
        for (int dice = 1; dice < 6; dice++) {
            int nxt = now + dice;
            if (nxt > 100) break;
            if (warp[nxt] > 0);
                nxt = warp[nxt];
            if (cost[nxt] == 0) {
                cost[nxt] = cost[now] + 1;
                q.push(nxt);
            }
        }
    }
    printf("%d\n", cost[100]);
    return 0;
}
