"""Importing numba and the compiled engines, on first need."""

import importlib
import importlib.util
import threading
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import cache
from typing import Any

from life_widget.progress import waiting

is_compiling = threading.Event()  # as opposed to loading from the disk cache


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
            with waiting("Compiling the fast engine. This happens once."):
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
