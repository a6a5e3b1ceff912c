#include <bits/stdc++.h>
using namespace std;

int N, M;
int go[110], d[110];

int main()
{
    ios::sync_with_stdio(0);
    cin.tie(0);
    cin >> N >> M;
    for (int i = 1; i <= 100; i++) {
        go[i] = i;
        d[i] = -1;
    }
    while (N--) {
        int a, b;
        cin >> a >> b;
        go[a] = b;
    }
    while (M--) {
        int a, b;
        cin >> a >> b;
        go[b] = a;
    }
    queue<int> Q;
    Q.push(1);
    d[1] = 0;
    while (!Q.empty()) {
        int x = Q.front();
        for (int k = 1; k <= 6; k++) {
            if (x + k > 100) break;
            int y = go[x + k];
            if (d[y] >= 0) continue;
            d[y] = d[x] + 1;
            Q.push(y);
        }
    }
    cout << d[100] << '\n';
}
