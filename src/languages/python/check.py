"""Checks a solution's syntax, after caching the bytecode of the modules that solutions use.

Some installations come without that bytecode. A solution's own run cannot write it, and would
compile those modules again at every start.
"""

from __future__ import annotations

import importlib
import importlib.util
import os
import runpy
import sys

COMMON_MODULES = (
    "bisect collections contextlib copy dataclasses datetime enum functools heapq json operator "
    "queue random re statistics string threading typing"
)


def cache_bytecode(module: str) -> None:
    spec = importlib.util.find_spec(module)
    if spec and spec.cached and not os.path.exists(spec.cached):
        importlib.import_module(module)


if not sys.dont_write_bytecode:
    for common in COMMON_MODULES.split():
        cache_bytecode(common)
runpy.run_module("py_compile", run_name="__main__")
