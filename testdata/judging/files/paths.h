#define OUT_PATH "~/ps/input.txt"
