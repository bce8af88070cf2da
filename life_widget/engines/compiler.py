"""numba, set up one way for all compiled code. Importing this imports numba.

Where there is no numba, the same functions run as plain Python. That is too slow for the bitwise
engine, but HashLife owes its speed to its algorithm, and still reaches a trillion generations.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np

from life_widget.engines.loading import has_numba, is_compiling

F = TypeVar("F", bound=Callable[..., Any])

if has_numba():
    import numba
    from numba.core import event

    class _Listener(event.Listener):  # type: ignore[misc]
        """Notes that numba compiles, as opposed to loading from its cache."""

        def on_start(self, _: object) -> None:
            is_compiling.set()

        def on_end(self, _: object) -> None:
            pass


def compiled(signature: str, allocates: bool = True) -> Callable[[F], F]:
    """Compile at import, or load from the disk cache. The code runs without the GIL."""

    def decorate(function: F) -> F:
        if not has_numba():
            return np.errstate(over="ignore")(function)  # hashes wrap round on purpose
        options = {
            "nogil": True,
            "error_model": "numpy",
            "no_cfunc_wrapper": True,
            "_nrt": allocates,
        }
        with event.install_listener("numba:compile", _Listener()):
            try:
                return cast(F, numba.njit(signature, cache=True, **options)(function))
            except (RuntimeError, OSError):  # the cache has no folder, or its disk is full
                return cast(F, numba.njit(signature, **options)(function))

    return decorate


def inlined(function: F) -> F:
    """A helper for compiled code, which LLVM merges into its callers. It may not allocate.

    Without numba's runtime, passing an array costs no atomic reference count.
    """
    if not has_numba():
        return function
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "_nrt": False}
    return cast(F, numba.njit(forceinline=True, error_model="numpy", **options)(function))
