"""On other systems, runs a script so that it sees what it would see on the judge."""

from __future__ import annotations

import builtins
import os
import runpy
import sys
import threading
import traceback
import types
from typing import Any

# Windows refuses a thread's stack from 256 MiB up.
LARGEST_STACK = 255 << 20
real_open = builtins.open
real_platform = sys.platform
real_stack_size = threading.stack_size


class LinuxSys(types.ModuleType):
    """Only the solution is told of Linux. The standard library needs the truth."""

    @property
    def platform(self) -> str:
        caller = os.path.basename(sys._getframe(1).f_code.co_filename)
        is_solution = caller == "solution.py" or caller.startswith("copy_")
        return "linux" if is_solution else real_platform


def open_with_devices(file: Any, *more: Any, **options: Any) -> Any:
    descriptors = {"/dev/stdin": 0, "/dev/stdout": 1}
    return real_open(descriptors.get(file, file), *more, **options)


def stack_size(size: int = 0) -> int:
    return real_stack_size(min(size or LARGEST_STACK, LARGEST_STACK))


def run(ending: list[Any]) -> None:
    try:
        runpy.run_path(sys.argv[0], run_name="__main__")
    except SystemExit as request:
        ending.append(request.code)
    except BaseException:
        traceback.print_exc()
        ending.append(1)


def pretend() -> None:
    sys.__class__ = LinuxSys
    vars(builtins)["open"] = open_with_devices
    vars(threading)["stack_size"] = stack_size


def main() -> None:
    del sys.argv[0]
    pretend()
    # The main thread's stack is small, and cannot be raised.
    stack_size()
    ending: list[Any] = []
    thread = threading.Thread(target=run, args=[ending])
    thread.start()
    thread.join()
    sys.exit(*ending)


if __name__ == "__main__":
    main()
