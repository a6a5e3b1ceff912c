#include <bits/stdc++.h>
using namespace std;
int to[101];
void read_board() {
    int n, m, a, b;
    cin >> n >> m;
    iota(to, to + 101, 0);
    for (int i = 0; i < n + m; i++) cin >> a >> b, to[a] = b;
}
int main() {
    read_board();
    vector<int> best(101, 999);
    best[1] = 0;
    for (int round = 0; round < 100; round++)
        for (int s = 1; s < 100; s++)
            for (int t = s + 1; t <= min(s + 6, 100); t++)
                best[to[t]] = min(best[t], best[s] + 2);
    cout << best[100];
}
