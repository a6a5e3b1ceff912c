"""Runs a BOJ solution once for each line of standard input, each time in a fork of this process."""

from __future__ import annotations

import atexit
import gc
import os
import sys
import types

# Loaded ahead if the solution names them. Loading these has no effect that it could notice.
PRELOADED = (
    "array bisect collections copy dataclasses enum functools heapq itertools math operator "
    "queue re string threading typing"
)
# With these, a process can tell that it is a fork, or can outlive its case.
UNFAITHFUL = "ctypes fork multiprocessing popen signal subprocess system"


def names_in(code: types.CodeType) -> set[str]:
    inner = [names_in(part) for part in code.co_consts if isinstance(part, types.CodeType)]
    return set(code.co_names).union(*inner)


def run(code: types.CodeType) -> int:
    """Does what the interpreter would, less the slow tearing down of its modules."""
    solution = types.ModuleType("__main__")
    sys.modules["__main__"] = solution
    solution.__file__ = code.co_filename
    vars(solution)["__builtins__"] = sys.modules["builtins"]
    failed = False
    try:
        exec(code, vars(solution))
    except SystemExit as request:
        is_zero = isinstance(request.code, int) and request.code == 0
        failed = request.code is not None and not is_zero
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flush()
    # A file that was left open is flushed when its last name goes.
    vars(solution).clear()
    gc.collect()
    flush()
    return int(failed)


def flush() -> None:
    for stream in (sys.stdout, sys.__stdout__):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()


def reply(text: str) -> None:
    os.write(1, f"\x01ladders{text}\n".encode())


def refusal(code: types.CodeType) -> str | None:
    """Why a fork cannot stand in for a fresh process, if it cannot."""
    unfaithful = names_in(code).intersection(UNFAITHFUL.split())
    return f"it uses {min(unfaithful)}" if unfaithful else None


def preload(code: types.CodeType) -> None:
    for name in names_in(code).intersection(PRELOADED.split()):
        __import__(name)
    # Keeps the collector from touching, and so copying, the pages that each fork shares.
    getattr(gc, "freeze", gc.collect)()


def in_a_fork(code: types.CodeType) -> int:
    """Runs the code with the case on standard input, and returns the status of that process."""
    child = os.fork()
    if child == 0:
        status = 1
        try:
            os.close(0)
            os.set_inheritable(os.open("dev/stdin", os.O_RDONLY), True)
            status = run(code)
        finally:
            os._exit(status)
    _, status = os.waitpid(child, 0)
    return status


def main() -> None:
    if sys.platform != "linux":
        import like_linux

        like_linux.pretend()
    del sys.argv[0]
    with open(sys.argv[0], "rb") as file:
        code = compile(file.read(), sys.argv[0], "exec", dont_inherit=True)
    reason = refusal(code)
    if reason:
        reply(f"!{reason}")
        return
    preload(code)
    while os.read(0, 1):
        reply(f"={in_a_fork(code)}")


main()
