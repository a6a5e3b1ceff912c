#include <bits/stdc++.h>
#define endl '\n'
using namespace std;
typedef pair<int, int> pii;

const int INF = 987654321;
int N, M, warp[101], d[101];

int main() {
    cin.tie(0)->sync_with_stdio(0);
    cin >> N >> M;
    for (int i = 0; i < N + M; ++i) {
        int x, y; cin >> x >> y;
        warp[x] = y;
    }
    fill(d, d + 101, INF);
    priority_queue<pii> pq;
    d[1] = 0;
    pq.push({0, 1});
    while (pq.size()) {
        auto [cost, here] = pq.top(); pq.pop();
        if (here == 100) break;
        for (int k = 1; k <= 6; ++k) {
            int there = here + k;
            if (there > 100) continue;
            if (warp[there]) there = warp[there];
            if (d[there] > cost + 1) {
                d[there] = cost + 1;
                pq.push({d[there], there});
            }
        }
    }
    cout << d[100] << endl;
}
