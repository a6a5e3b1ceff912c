// The fault is on line 3.
int main(void) {
    return zero;
}
