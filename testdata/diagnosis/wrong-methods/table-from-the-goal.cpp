#include <algorithm>
#include <iostream>
using namespace std;
int warp[101], need[108];
int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n + m; i++) {
        int a, b;
        cin >> a >> b;
        warp[a] = b;
    }
    for (int i = 1; i < 108; i++) need[i] = 1000;
    need[100] = 0;
    for (int i = 99; i >= 1; i--) {
        if (warp[i]) {
            need[i] = need[warp[i]];
            continue;
        }
        int best = 1000;
        for (int d = 1; d <= 6; d++) best = min(best, need[i + d]);
        need[i] = best + 1;
    }
    cout << need[1];
}
