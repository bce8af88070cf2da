"""Importing numba and the compiled engines, on first need."""

import importlib
import importlib.util
import threading
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any

from life_widget.progress import waiting

COMPILING = "Compiling the fast engine. This happens once."

is_compiling = threading.Event()  # as opposed to loading from the disk cache
_may_wait = ContextVar("may_wait", default=True)


class StillCompiling(BaseException):
    """Not a failure, so that no handler of errors takes it for one: ask again later."""


@contextmanager
def without_waiting() -> Iterator[None]:
    """In this block, `load` raises StillCompiling and leaves the compiler at work."""
    token = _may_wait.set(False)
    try:
        yield
    finally:
        _may_wait.reset(token)


@cache
def _importing(module: str) -> Future[Any]:
    """On a thread, because an interrupt would leave numba half imported for good."""
    is_compiling.clear()
    pool = ThreadPoolExecutor(1)
    job = pool.submit(importlib.import_module, module)
    pool.shutdown(wait=False)
    return job


def load(module: str) -> Any:
    """The module. The wait can be interrupted, and is announced if it is for the compiler."""
    job = _importing(module)
    while not job.done():
        if is_compiling.is_set():
            if not _may_wait.get():
                raise StillCompiling
            with waiting(COMPILING):
                while wait([job], 0.1).not_done:
                    pass
        wait([job], 0.02)
    return job.result()


@cache
def has_numba() -> bool:
    try:
        return bool(importlib.util.find_spec("numba") and load("numba"))
    except ImportError:
        return False
