"""Importing slow modules, such as numba and the compiled engines, on first need."""

import importlib
import importlib.util
import os
import threading
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from typing import Any

from life_widget.progress import waiting

COMPILING = "Compiling the fast engine. This happens once."

HASHLIFE = "life_widget.engines.hashlife.universe"

# In cell updates. A small job never loads numba, so a classroom does not wait for it. Larger jobs
# load it once they have together taken about as long as loading does.
SMALL_JOB = 250_000
WORTH_LOADING = 30_000_000

is_compiling = threading.Event()  # set while numba compiles, but not while it reads its cache
_may_wait = ContextVar("may_wait", default=True)
_imports: dict[str, Future[Any]] = {}


class StillCompiling(BaseException):
    """Means: ask again later. As a BaseException, `except Exception` does not catch it."""


class Investment:
    """Adds up the work done without some compiled code, to tell when loading it is worthwhile."""

    _work_so_far = 0

    def pays_off(self, work: int, to_follow: int = 0) -> bool:
        """Whether to load it for this work, given how much more is known to follow."""
        self._work_so_far += work
        return self._work_so_far + to_follow >= WORTH_LOADING and has_numba()


@contextmanager
def without_waiting() -> Iterator[None]:
    """In this block, `load` raises StillCompiling and leaves the compiler at work."""
    token = _may_wait.set(False)
    try:
        yield
    finally:
        _may_wait.reset(token)


def _importing(module: str) -> Future[Any]:
    """Import on a thread, because an interrupt would leave numba half imported for good."""
    job = _imports.get(module)
    if job is None or (job.done() and job.exception()):  # a failed import is tried again
        is_compiling.clear()
        pool = ThreadPoolExecutor(1, thread_name_prefix=__name__)
        job = _imports[module] = pool.submit(importlib.import_module, module)
        pool.shutdown(wait=False)
    return job


def _finish_imports() -> None:
    """A process forked during an import inherits the module's lock, and waits on it for ever."""
    if not threading.current_thread().name.startswith(__name__):  # or it would wait for itself
        while running := [job for job in list(_imports.values()) if not job.done()]:
            wait(running)


if hasattr(os, "register_at_fork"):  # Windows cannot fork
    os.register_at_fork(before=_finish_imports)


def preload(module: str) -> None:
    """Start importing a slow module in the background, if there are threads to do it on."""
    with suppress(RuntimeError):
        _importing(module)


def load(module: str) -> Any:
    """A module of compiled code."""
    # Without numba there is nothing to wait for, and in Pyodide no thread to do it on.
    return _wait_for(_importing(module)) if has_numba() else importlib.import_module(module)


def is_loaded(module: str) -> bool:
    """Whether compiled code is ready for use."""
    job = _imports.get(module)
    return bool(job and job.done() and not job.exception())


def _wait_for(job: Future[Any]) -> Any:
    """The wait can be interrupted, and is announced if it is for the compiler."""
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
        numba = importlib.util.find_spec("numba") and _wait_for(_importing("numba"))
        return bool(numba and not numba.config.DISABLE_JIT)
    except (ImportError, OSError):  # OSError is for a library that does not fit in memory
        return False
