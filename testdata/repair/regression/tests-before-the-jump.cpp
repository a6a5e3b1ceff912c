#include <iostream>
#include <queue>
#include <map>
using namespace std;
int main() {
    int N, M;
    map<int, int> link;
    int dist[101] = {0};
    cin >> N >> M;
    for (int i = 0; i < N + M; i++) {
        int x, y;
        cin >> x >> y;
        link[x] = y;
    }
    queue<int> Q;
    Q.push(1);
    while (!Q.empty()) {
        int cur = Q.front();
        Q.pop();
        for (int dice = 6; dice > 1; dice--) {
            int nxt = cur + dice;
            if (nxt > 100 || dist[nxt] != 0) continue;
            if (link.count(nxt)) nxt = link[nxt];
            dist[nxt] = dist[cur] + 1;
            Q.push(nxt);
        }
    }
    cout << dist[100] << endl;
}
