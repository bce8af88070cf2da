"""numba, set up one way for both fast engines. Importing this imports numba."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.core import event

from life_widget.engines.loading import is_compiling

F = TypeVar("F", bound=Callable[..., Any])


class _Listener(event.Listener):  # type: ignore[misc]
    def on_start(self, _: object) -> None:
        is_compiling.set()

    def on_end(self, _: object) -> None:
        pass


def compiled(signature: str, allocates: bool = True) -> Callable[[F], F]:
    """Compile at import, or load from the disk cache. The code runs without the GIL."""

    def decorate(function: F) -> F:
        options = {
            "nogil": True,
            "error_model": "numpy",
            "no_cfunc_wrapper": True,
            "_nrt": allocates,
        }
        with event.install_listener("numba:compile", _Listener()):
            try:
                return cast(F, numba.njit(signature, cache=True, **options)(function))
            except RuntimeError:  # there is no writable folder for the cache
                return cast(F, numba.njit(signature, **options)(function))

    return decorate


def pasted(function: F) -> F:
    """A large helper, which numba pastes into its caller, so that LLVM optimises it only once."""
    return cast(F, numba.njit(inline="always")(function))


def inlined(function: F) -> F:
    """A helper for compiled code, which LLVM merges into its callers. It may not allocate.

    Without numba's runtime, passing an array costs no atomic reference count.
    """
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "_nrt": False}
    return cast(F, numba.njit(forceinline=True, error_model="numpy", **options)(function))
