#include <stdio.h>

int main(void) {
    for (;;) puts("4");
}
