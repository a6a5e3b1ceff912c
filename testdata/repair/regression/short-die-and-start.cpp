#include <iostream>
#include <queue>
using namespace std;
int warp[101];
bool used[101];
int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n + m; i++) {
        int a, b;
        cin >> a >> b;
        warp[a] = b;
    }
    queue<pair<int, int>> q;
    q.push({0, 0});
    while (!q.empty()) {
        int x = q.front().first;
        int c = q.front().second;
        q.pop();
        if (x == 100) {
            cout << c;
            break;
        }
        for (int i = 1; i < 6; i++) {
            int nx = x + i;
            if (nx > 100) continue;
            if (warp[nx] != 0) nx = warp[nx];
            if (!used[nx]) {
                used[nx] = true;
                q.push({nx, c + 1});
            }
        }
    }
}
