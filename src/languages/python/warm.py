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
    solution = sys.modules["__main__"] = types.ModuleType("__main__")
    solution.__file__ = code.co_filename
    vars(solution)["__builtins__"] = sys.modules["builtins"]
    failed = False
    try:
        exec(code, vars(solution))
    except SystemExit as request:
        failed = not (request.code is None or (isinstance(request.code, int) and request.code == 0))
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


def main() -> None:
    del sys.argv[0]
    with open(sys.argv[0], "rb") as file:
        code = compile(file.read(), sys.argv[0], "exec", dont_inherit=True)
    names = names_in(code)
    for name in sorted(names.intersection(UNFAITHFUL.split())):
        os.write(1, f"\x01ladders!it uses {name}\n".encode())
        return
    for name in names.intersection(PRELOADED.split()):
        __import__(name)
    # Keeps the collector from touching, and so copying, the pages that each fork shares.
    getattr(gc, "freeze", gc.collect)()
    while os.read(0, 1):
        child = os.fork()
        if child == 0:
            status = 1
            try:
                os.close(0)
                os.set_inheritable(os.open("dev/stdin", os.O_RDONLY), True)
                status = run(code)
            finally:
                os._exit(status)
        os.write(1, b"\x01ladders=%d\n" % os.waitpid(child, 0)[1])


main()
