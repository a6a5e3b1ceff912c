// BOJ 16928: the fewest rolls from square 1 to square 100, by breadth-first search.
#include <stdio.h>

int main(void) {
    int last = 100;
    // Where a roll that lands on each square ends: there, or at the end of its jump.
    int ends[last + 1];
    for (int square = 0; square <= last; square++) ends[square] = square;
    int ladders, snakes;
    if (scanf("%d %d", &ladders, &snakes) != 2) return 1;
    for (int i = 0; i < ladders + snakes; i++) {
        int start, end;
        if (scanf("%d %d", &start, &end) != 2) return 1;
        ends[start] = end;
    }

    // The fewest rolls to each square, or -1 if it has not been reached.
    int rolls[last + 1];
    for (int square = 0; square <= last; square++) rolls[square] = -1;
    rolls[1] = 0;
    // The oldest square leaves first, so each is first reached by the fewest rolls.
    int waiting[last];
    int head = 0, tail = 0;
    waiting[tail++] = 1;
    while (head < tail) {
        int square = waiting[head++];
        for (int landed = square + 1; landed <= square + 6 && landed <= last; landed++) {
            // The jump is forced, so take it before asking whether the square is new.
            int end = ends[landed];
            if (rolls[end] == -1) {
                rolls[end] = rolls[square] + 1;
                waiting[tail++] = end;
            }
        }
    }
    printf("%d\n", rolls[last]);
    return 0;
}
