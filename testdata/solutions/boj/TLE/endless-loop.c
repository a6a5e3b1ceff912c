int main(void) {
    for (volatile int spin = 0;; spin = !spin) {}
}
