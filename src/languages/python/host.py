"""The host of Python copies. They run in this very process, since a fork costs more than a case."""

from __future__ import annotations

import atexit
import builtins
import gc
import itertools
import operator
import os
import sys
import threading
import types

import driver

STDIN, STDOUT = 0, 1
USUAL_RECURSION_LIMIT = sys.getrecursionlimit()
# A copy may close or replace the real ones.
requests = open(os.dup(STDIN), encoding="utf-8", errors="surrogateescape")
replies = os.dup(STDOUT)


class BojCopy:
    def __init__(self, code: types.CodeType) -> None:
        self.code = code

    def run(self) -> str:
        """Returns the exit status."""
        sys.setrecursionlimit(USUAL_RECURSION_LIMIT)
        names = {"__name__": "__main__", "__file__": self.code.co_filename}
        try:
            exec(self.code, names)
        except SystemExit as request:
            if request.code:
                raise
        finally:
            for thread in threading.enumerate():
                if thread is not threading.current_thread() and not thread.daemon:
                    thread.join()
            atexit._run_exitfuncs()
            # A file that was left open is flushed when its last name goes.
            names.clear()
        return "0"


class LeetCodeCopy:
    offered: dict[str, object] = {}

    def __init__(self, code: types.CodeType) -> None:
        self.code = code
        self.solver: type | None = None

    def run(self) -> str:
        """Returns the answer."""
        sys.setrecursionlimit(driver.RECURSION_LIMIT)
        if self.solver is None:
            self.solver = driver.solver_class(driver.load(self.code, self.offered))
        return driver.answer_in_text(self.solver, sys.stdin.buffer.read())


def open_streams() -> None:
    board = os.open("dev/stdin", os.O_RDONLY)
    if board != STDIN:
        os.dup2(board, STDIN)
        os.close(board)
    os.dup2(replies, STDOUT)
    vars(sys)["__stdin__"] = sys.stdin = open(STDIN, encoding="utf-8", closefd=False)
    vars(sys)["__stdout__"] = sys.stdout = open(STDOUT, "w", encoding="utf-8", closefd=False)


def reply_of(copy: BojCopy | LeetCodeCopy, turns: int) -> str:
    # Its next item raises StopIteration once the turns are used up.
    turns_left = itertools.repeat(None, turns)
    vars(builtins)["ladders_turn"] = turns_left.__next__
    open_streams()
    stdout = sys.stdout
    try:
        reply = f"={copy.run()}"
        if not stdout.closed:
            stdout.flush()
    except BaseException as error:
        reply = f"?{type(error).__name__}"
    # What was not flushed must not turn up in the next run.
    vars(sys)["__stdout__"] = sys.stdout = sys.stderr
    del stdout
    gc.collect(1)
    return reply if operator.length_hint(turns_left) else "?out of turns"


def compiled(path: str) -> types.CodeType | None:
    with open(path, encoding="utf-8") as file:
        source = file.read()
    try:
        return compile(source, path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError):
        return None


def main() -> None:
    if sys.platform != "linux":
        import like_linux

        like_linux.pretend()
    is_leetcode = sys.argv.pop() == "leetcode"
    if is_leetcode:
        LeetCodeCopy.offered = driver.judges_names()
    code = None
    copy: BojCopy | LeetCodeCopy | None = None
    for request in requests:
        number, turns, folder = request.rstrip("\n").split(" ", 2)
        if turns == "0":
            path = os.path.join(folder, f"copy_{number}.py")
            if code is None or code.co_filename != path:
                code = compiled(path)
            copy = code and (LeetCodeCopy(code) if is_leetcode else BojCopy(code))
        if copy is None:
            reply = "?SyntaxError"
        else:
            reply = "=0" if turns == "0" else reply_of(copy, int(turns))
        line = reply[: driver.LONGEST_REPLY].replace("\n", " ")
        os.write(replies, f"\x01ladders{line}\n".encode(errors="replace"))


main()
