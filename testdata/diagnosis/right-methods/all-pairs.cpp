#include <bits/stdc++.h>
using namespace std;
int to[101];
void read_board() {
    int n, m, a, b;
    cin >> n >> m;
    iota(to, to + 101, 0);
    for (int i = 0; i < n + m; i++) cin >> a >> b, to[a] = b;
}
int d[101][101];
int main() {
    read_board();
    for (int i = 1; i <= 100; i++)
        for (int j = 1; j <= 100; j++) d[i][j] = 999;
    for (int i = 1; i < 100; i++)
        for (int f = 1; f < 6 && i + f <= 100; f++) d[i][to[i + f]] = 1;
    for (int k = 1; k <= 100; k++)
        for (int i = 1; i <= 100; i++)
            for (int j = 1; j <= 100; j++) d[i][j] = min(d[i][j], d[i][k] + d[k][j]);
    cout << d[1][100];
}
