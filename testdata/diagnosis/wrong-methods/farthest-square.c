#include <stdio.h>
int go[120];
int main(void) {
    int n, m, a, b, here = 1, throws = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < 120; i++) go[i] = i;
    for (int i = 0; i < n + m; i++) {
        scanf("%d %d", &a, &b);
        go[a] = b;
    }
    do {
        int far = 0;
        for (int d = 1; d <= 6; d++)
            if (go[here + d] > far) far = go[here + d];
        here = far;
        throws++;
    } while (here < 100 && throws < 100);
    printf("%d\n", throws);
    return 0;
}
