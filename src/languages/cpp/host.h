// The host of a batch of C or C++ copies. Each copy runs in a fork of this process.
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

// Written after the programs. Returns the exit code on BOJ, and the answer on LeetCode.
static int ladders_run_program(void);

// The switches and their settings are written before this file.
static int ladders_run(int copy) {
    for (size_t row = 0; row < sizeof ladders_settings / sizeof *ladders_settings; row++) {
        if (ladders_settings[row].copy != copy) continue;
        ladders_switch[ladders_settings[row].site] = ladders_settings[row].form;
    }
    return ladders_run_program();
}

enum { LADDERS_OUT_OF_TURNS = 124 };

// Until a run begins, enough for all the copies to set up their globals.
static long ladders_turns_left = 100000000;

static inline int ladders_turn(void) {
    if (--ladders_turns_left < 0) _exit(LADDERS_OUT_OF_TURNS);
    return 0;
}

// Returns the number of the copy, and sets its turns.
static int ladders_next_request(void) {
    // Not through stdio, which each run must find untouched.
    char request[8192] = {0};
    if (read(STDIN_FILENO, request, sizeof request - 1) <= 0) _exit(0);
    char *rest;
    int copy = (int)strtol(request, &rest, 10);
    ladders_turns_left = strtol(rest, NULL, 10);
    return copy;
}

#ifdef LADDERS_LEETCODE
// Goes on until a request makes a copy ready. The reply to that one is our exit status.
static void ladders_in_fork(int copy) {
    while (ladders_turns_left > 0) {
        dprintf(STDOUT_FILENO, "\001ladders=%d\n", ladders_run(copy));
        copy = ladders_next_request();
    }
    _exit(0);
}
#else
static void ladders_in_fork(int copy) {
    dup2(open("dev/stdin", O_RDONLY), STDIN_FILENO);
    exit(ladders_run(copy));
}
#endif

static const char *ladders_reply_for(int copy) {
    if (ladders_turns_left == 0) return "=0";
    pid_t child = fork();
    if (child == 0) ladders_in_fork(copy);
    int status = 1;
    if (child > 0) waitpid(child, &status, 0);
    if (status == 0) return "=0";
    return WEXITSTATUS(status) == LADDERS_OUT_OF_TURNS ? "?out of turns" : "?crash";
}

int main(void) {
    for (;;) {
        int copy = ladders_next_request();
        dprintf(STDOUT_FILENO, "\001ladders%s\n", ladders_reply_for(copy));
    }
}

// On LeetCode: the board, as one line of JSON.
static inline char *ladders_board(void) {
    static char json[1 << 14];
    int file = open("dev/stdin", O_RDONLY);
    ssize_t length = read(file, json, sizeof json - 1);
    json[length > 0 ? length : 0] = 0;
    close(file);
    return json;
}
