// The host of a batch of C or C++ copies. Each run is a fork of this process.
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

// Written after the copies. Returns the exit code.
static int ladders_run(int copy);

// Until a run begins, enough for all the copies to set up their globals.
static long ladders_turns_left = 100000000;

static inline int ladders_turn(void) {
    if (--ladders_turns_left < 0) _exit(1);
    return 0;
}

static int ladders_status_of(int copy, long turns) {
    pid_t child = fork();
    if (child == 0) {
        ladders_turns_left = turns;
        dup2(open("dev/stdin", O_RDONLY), STDIN_FILENO);
        exit(ladders_run(copy));
    }
    int status = 1;
    if (child > 0) waitpid(child, &status, 0);
    return status;
}

int main(void) {
    for (;;) {
        // Not through stdio, which each run must find untouched.
        char request[64] = {0};
        if (read(STDIN_FILENO, request, sizeof request - 1) <= 0) return 0;
        char *rest;
        int copy = (int)strtol(request, &rest, 10);
        long turns = strtol(rest, NULL, 10);
        int status = turns > 0 ? ladders_status_of(copy, turns) : 0;
        dprintf(STDOUT_FILENO, "\001ladders=%d\n", status);
    }
}
